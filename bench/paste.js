// A long paste, from the event until its result is on the page.

import { open } from './support/time.js';

export const title = 'Pasting';

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} text
 */
const paste = (page, text) =>
  page.locator('.paste-box textarea').evaluate((area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    performance.mark('paste');
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} selector
 */
async function sincePaste(page, selector) {
  const elapsed = await page.waitForFunction(
    (selector) => document.querySelector(selector) && performance.measure('since', 'paste').duration,
    selector,
  );
  return Number(await elapsed.jsonValue());
}

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const row = (/** @type {(column: number) => string} */ cell) =>
    Array.from({ length: 37 }, (_, n) => cell(n));
  const cases = Array.from({ length: 20_000 }, (_, n) =>
    row((column) => ['LOW', 'NORMAL', 'HIGH'][(n >> (column % 13)) % 3]),
  );
  await open(page, '#/network?panel=data');
  await page.getByRole('button', { name: 'Paste cells' }).click();
  await paste(page, [row((column) => `v${column}`), ...cases].map((cells) => cells.join('\t')).join('\n'));
  const table = await sincePaste(page, '[data-testid=import-accept]:enabled');

  await open(page, '#/coin?a=1&panel=data');
  await paste(page, 'H\nT\nH\nH\n'.repeat(250_000));
  await page.getByRole('button', { name: 'Use this sequence' }).click();
  const flips = await sincePaste(page, '[data-testid=posterior-a][data-value="750001"]');
  return [
    { Paste: '20,000 × 37 cells, to the preview', 'First run (ms)': table },
    { Paste: '1,000,000 flips on lines, with the click that uses them', 'First run (ms)': flips },
  ];
}
