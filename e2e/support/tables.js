// Brings tables into the network lab, and takes files out of it.

import { readFileSync } from 'node:fs';
import { expect, follow } from './test.js';

/** @typedef {import('@playwright/test').Page} Page */

export const COMMUTE = 'rain,late\nyes,yes\nyes,yes\nyes,no\nno,no\nno,no\nno,yes\nno,no\n';
// K2 on those cases. Alone, each variable gives 3!·4!/8! = 1/280; late given rain gives 1/240.
export const NO_EDGE = -Math.log(280 * 280);
export const RAIN_TO_LATE = -Math.log(280 * 240);

/**
 * @param {Page} page
 * @param {string | Buffer} content
 */
export async function choose(page, content, name = 'commute.csv') {
  await page.getByTestId('open-data').click();
  await page
    .getByTestId('data-file')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
}

/**
 * @param {Page} page
 * @param {string | Buffer} content
 */
export async function bring(page, content) {
  await choose(page, content);
  await page.getByTestId('import-accept').click();
}

/**
 * Adds parameters to the link of the imported table.
 * @param {Page} page
 * @param {string} parameters
 */
export async function extendLink(page, parameters) {
  await expect(page).toHaveURL(/data=file/);
  const link = `${new URL(page.url()).hash.replace('&score=k2', '')}&${parameters}`;
  await follow(page, link);
  return link;
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {string} button
 */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFileSync(await download.path());
}
