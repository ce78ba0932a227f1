// The budget for a first visit. It holds for a release build only.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LABS, panelIds, settled } from './support/screens.js';
import { DIST } from './support/server.js';
import { LANGUAGES, expect, open, test, value } from './support/test.js';

const BUDGET_KB = 380;
/** A browser fetches these by itself, where the test cannot see it. */
const UNSEEN = /^(sw\.js|manifest\.webmanifest)$|icon\.svg$/;

for (const lab of LABS) {
  for (const language of LANGUAGES) {
    test(`the first view of ${lab} in ${language} is within ${BUDGET_KB} kB`, async ({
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

      const kB =
        [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0) / 1000;
      console.log(`${lab}, ${language}: ${kB.toFixed(1)} kB gzipped in ${files.size} files`);
      expect([...files].filter((file) => /worker|lesson|quiz/.test(file))).toEqual([]);
      expect(
        [...files].filter((file) => file.endsWith('.json')).map((file) => file.split('/').pop()),
      ).toEqual([`site.${language}.json`]);
      expect(kB).toBeLessThanOrEqual(BUDGET_KB);
    });
  }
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

const filesOfTheSite = () => readdirSync(DIST, { recursive: true, encoding: 'utf8' });
