// The budget for a first visit. It holds for a release build only.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LABS } from './support/pages.js';
import { panelIds, settled } from './support/screens.js';
import { DIST } from './support/server.js';
import { LANGUAGES, expect, open, test, value } from './support/test.js';

/** Every other lab is a model, and has the coin's budget. */
const budgetKb = (/** @type {string} */ lab) => (lab === 'network' ? 340 : 260);
const FIRST_SEARCH_KB = 200;
/** A browser fetches these by itself, where the test cannot see it. */
const UNSEEN = /^(sw\.js|manifest\.webmanifest)$|icon\.svg$/;

for (const lab of LABS) {
  for (const language of LANGUAGES) {
    test(`the first view of ${lab} in ${language} is within ${budgetKb(lab)} kB`, async ({
      page,
      context,
      site,
    }) => {
      const files = new Set(filesOfTheSite().filter((file) => UNSEEN.test(file)));
      context.on('request', (request) =>
        files.add(request.url().split('#')[0].replace(site, '') || 'index.html'),
      );
      await open(page, `#/${lab}?lang=${language}`);
      await settled(page);
      await page.waitForLoadState('networkidle');

      const kB = gzippedKb(files);
      console.log(`${lab}, ${language}: ${kB.toFixed(1)} kB gzipped in ${files.size} files`);
      expect([...files].filter((file) => /worker|lesson|quiz/.test(file))).toEqual([]);
      expect(
        [...files]
          .filter((file) => file.endsWith('.json'))
          .map((file) => file.split('/').pop())
          .sort(),
      ).toEqual([`site.${language}.json`, `${lab}.${language}.json`].sort());
      const otherLabs = LABS.filter((other) => other !== lab);
      expect([...files].filter((file) => otherLabs.some((other) => file.includes(other)))).toEqual([]);
      expect(kB).toBeLessThanOrEqual(budgetKb(lab));
    });
  }
}

for (const language of LANGUAGES) {
  test(`a first search in ${language} fetches at most ${FIRST_SEARCH_KB} kB more`, async ({
    page,
    context,
    site,
  }) => {
    await open(page, `#/network?lang=${language}`);
    await page.waitForLoadState('networkidle');
    const files = new Set();
    context.on('request', (request) => files.add(request.url().replace(site, '').split('?')[0]));
    await page.getByTestId('open-search').click();
    await page.getByTestId('search-hill-climb').click();
    await value(page, 'search-score');
    const kB = gzippedKb(files);
    console.log(`a first search, ${language}: ${kB.toFixed(1)} kB gzipped in ${files.size} files`);
    expect([...files].filter((file) => file.endsWith('/worker_bg.wasm'))).toHaveLength(1);
    expect(kB).toBeLessThanOrEqual(FIRST_SEARCH_KB);
  });
}

test('a search downloads no file reader, and every panel in turn leaves two workers', async ({
  page,
  context,
}) => {
  /** @type {string[]} */
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await open(page, '#/network?data=sample&truth=asia&cases=100000&panel=search&search=hill-climb');
  await value(page, 'search-score');
  expect(fetched.filter((url) => /worker_bg/.test(url)).map((url) => url.split('/').pop())).toEqual([
    'worker_bg.wasm',
  ]);
  for (const id of await panelIds(page)) {
    await page.getByTestId(id).click();
    await settled(page);
    await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
  }
});

const gzippedKb = (/** @type {Set<string>} */ files) =>
  [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0) / 1000;

const filesOfTheSite = () => readdirSync(DIST, { recursive: true, encoding: 'utf8' });
