// The main journeys in Firefox. Playwright drives only its own build of it, so these use Puppeteer,
// over WebDriver BiDi.

import { mkdirSync, writeFileSync } from 'node:fs';
import puppeteer from 'puppeteer-core';
import { test as base, expect } from '@playwright/test';
import { firefoxPath } from './support/browsers.js';
import { serve } from './support/server.js';

/** @typedef {import('puppeteer-core').Page} Tab */
/** @typedef {Awaited<ReturnType<typeof serve>>} Server */

const test = base.extend(
  /** @type {import('@playwright/test').Fixtures<{ server: Server, visit: (fragment: string) => Promise<Tab> }, { firefox: import('puppeteer-core').Browser }>} */ ({
    firefox: [
      async ({}, use) => {
        const browser = await puppeteer.launch({
          browser: 'firefox',
          executablePath: firefoxPath(),
          timeout: 120_000,
        });
        await use(browser);
        await browser.close();
      },
      { scope: 'worker', timeout: 180_000 },
    ],
    // A new port is a new origin, so each test starts with empty storage.
    server: async ({}, use) => {
      const server = await serve();
      await use(server);
      server.close();
    },
    visit: async ({ firefox, server }, use) => {
      const tab = await firefox.newPage();
      /** @type {string[]} */
      const faults = [];
      tab.on('pageerror', (error) => void faults.push(String(error)));
      tab.on('console', (message) => void (message.type() === 'error' && faults.push(message.text())));
      await tab.setViewport({ width: 1280, height: 720 });
      await use(async (fragment) => {
        await tab.goto('about:blank');
        await tab.goto(server.url + fragment);
        await tab.waitForSelector('#app main');
        return tab;
      });
      await tab.close();
      expect(faults).toEqual([]);
    },
  }),
);

const id = (/** @type {string} */ testId) => `[data-testid="${testId}"]`;

/**
 * @param {Tab} tab
 * @param {string} selector
 */
const click = (tab, selector) => tab.locator(selector).click();

/**
 * @param {Tab} tab
 * @param {string} testId
 */
function readout(tab, testId) {
  const read = (/** @type {string} */ selector) =>
    Number(document.querySelector(selector)?.getAttribute('data-value') ?? NaN);
  return expect.poll(() => tab.evaluate(read, id(testId)), { timeout: 30_000 });
}

test('flipping the coin moves the posterior, its chart and the link', async ({ visit }) => {
  const tab = await visit('#/coin?a=2&b=2&flips=HHT');
  const picture = () => tab.$eval('.stage canvas', (canvas) => canvas.toDataURL());
  const before = await picture();
  await click(tab, id('add-head'));
  await readout(tab, 'predictive').toBeCloseTo(5 / 8, 12);
  await expect.poll(picture).not.toBe(before);
  await expect.poll(() => tab.evaluate(() => location.hash)).toContain('flips=HHTH');
});

test('two clicks give the chain, and the worker ranks it and finds the best graph', async ({ visit }) => {
  const tab = await visit('#/network');
  for (const name of ['x2', 'x3']) await click(tab, `${id('node')}[data-name=${name}]`);
  await readout(tab, 'score').toBeCloseTo(-Math.log(449_064_000), 9);
  await click(tab, id('open-all-graphs'));
  await readout(tab, 'graph-posterior').toBeCloseTo(0.109, 3);
  await click(tab, id('open-search'));
  await click(tab, id('search-exact'));
  await readout(tab, 'search-score').toBeCloseTo(-Math.log(436_590_000), 9);
});

test('a file is imported, and a typed graph is scored on it', async ({ visit }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/cases.csv`, '天气,伞\n雨,带\n雨,带\n晴,不带\n');
  const tab = await visit('#/network?lang=zh');
  await click(tab, id('open-data'));
  await (await tab.waitForSelector('input[data-testid=data-file]'))?.uploadFile(`${outputDir}/cases.csv`);
  await click(tab, id('import-accept'));
  await readout(tab, 'rows').toBe(3);
  await click(tab, id('open-text'));
  await tab.locator(id('graph-text')).fill('天气->伞');
  await click(tab, id('graph-apply'));
  // 1/12 for the weather, then 1/3 and 1/2 for the umbrella.
  await readout(tab, 'score').toBeCloseTo(-Math.log(72), 9);
});

test("a lesson's formulas are laid out as mathematics", async ({ visit }) => {
  const tab = await visit('#/lessons/coin/3.17?lang=ja');
  await tab.waitForSelector('main mfrac');
  const stacked = await tab.$$eval('main mfrac', (fractions) =>
    fractions
      .filter((fraction) => fraction.checkVisibility())
      .map(
        ({ children: [over, under] }) =>
          over.getBoundingClientRect().bottom <= under.getBoundingClientRect().top + 1,
      ),
  );
  expect(new Set(stacked)).toEqual(new Set([true]));
  const fonts = () => tab.evaluate(() => [...document.fonts].map((font) => font.status));
  await expect.poll(fonts).toContain('loaded');
});

test('a challenge goes to the lab and back', async ({ visit }) => {
  const tab = await visit('#/challenges/three-heads');
  await click(tab, '.choices li:nth-child(2) button');
  await click(tab, id('challenge-look'));
  await readout(tab, 'predictive').toBeCloseTo(0.8, 12);
  await click(tab, id('challenge-back'));
  await readout(tab, 'challenge-result').toBe(1);
});

test('a figure becomes a PNG', async ({ visit }) => {
  for (const lab of ['coin', 'network']) {
    const tab = await visit(`#/${lab}`);
    await tab.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        document.body.append(Object.assign(new Image(), { id: 'saved', src: this.href }));
      };
    });
    await click(tab, '.stage .export summary');
    await click(tab, '.stage .export button:last-child');
    await tab.waitForSelector('#saved');
    await expect.poll(() => tab.$eval('img#saved', (image) => image.naturalWidth)).toBeGreaterThan(600);
  }
});

test('after one visit, the site and its worker run offline', async ({ visit, server }) => {
  const tab = await visit('#/coin');
  // It claims the page only once it has stored every file, which a busy machine is slow to do.
  await tab.waitForFunction(() => navigator.serviceWorker.controller !== null, { timeout: 90_000 });
  server.close();
  await visit('#/coin?flips=HH');
  await readout(tab, 'posterior-a').toBe(3);
  await click(tab, id('share'));
  await tab.waitForSelector(id('share-qr'));
});
