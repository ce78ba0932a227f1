// Work that meets a part of the site which has not been downloaded yet.

import { expect, expectValue, open, scrambledFlips, started, test } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * Imports three cases, and leaves a freshly loaded page on the coin.
 * @param {Page} page
 */
async function importAndReloadOnTheCoin(page) {
  await open(page, '#/network?panel=data');
  const buffer = Buffer.from('rain,wet\nyes,yes\nno,no\nyes,no\n');
  await page.getByTestId('data-file').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await page.getByTestId('import-accept').click();
  await page.locator('.data-kept li').waitFor();
  await page.getByRole('link', { name: 'Coin' }).click();
  await page.getByTestId('open-data').waitFor();
  await page.reload();
  await started(page);
}

test("after a reload, the coin offers the columns of the learner's table", async ({ page }) => {
  await importAndReloadOnTheCoin(page);
  await page.getByTestId('open-data').click();
  await expect(page.locator('.coin-entry select')).toContainText('rain = yes');
});

test('after a reload, Back shows the study at once, with nothing to undo', async ({ page }) => {
  await importAndReloadOnTheCoin(page);
  const firstRows = await page.evaluateHandle(() => ({
    seen: new Promise((done) => {
      const look = () => {
        const rows = document.querySelector('[data-testid=rows]');
        if (rows) done(rows.getAttribute('data-value'));
      };
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    }),
  }));
  await page.goBack();
  await expectValue(page, 'rows', 3);
  expect(await firstRows.evaluate(({ seen }) => seen)).toBe('3');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('a long link stays whole in the address until a retry can shorten it', async ({ page }) => {
  await open(page, '#/coin?panel=data');
  await page.route('**/split_sharing.wasm', (route) => route.abort());
  await page.locator('.coin-entry textarea').fill(scrambledFlips());
  await page.locator('.coin-entry button').first().click();
  await expect(page).toHaveURL(/bits=18000\./);
  await page.getByTestId('retry').waitFor();
  await page.unroute('**/split_sharing.wasm');
  await page.getByTestId('retry').click();
  await expect(page).toHaveURL(/state=too-large/);
});
