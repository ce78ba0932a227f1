// Drives the site through its links and test ids. Shared by the tests, benchmarks and screenshots.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';

/** @typedef {import('@playwright/test').Page} Page */

const CONTENT = new URL('../../content/', import.meta.url);
export const LANGUAGES = readdirSync(CONTENT).filter((tag) =>
  existsSync(new URL(`${tag}/language.toml`, CONTENT)),
);
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Loads the site afresh at a fragment such as `#/coin?a=2`, and waits until it is drawn.
 * @param {Page} page
 */
export async function open(page, fragment = '') {
  // Between two fragments of one page, the browser would not reload.
  if (page.url() !== 'about:blank') await page.goto('about:blank');
  await page.goto(`./${fragment}`);
  await started(page);
}

/** @param {Page} page */
export async function started(page) {
  await page.locator('#app main').waitFor();
  await nextFrame(page);
}

/**
 * Edits the fragment of the open page, as a reader does in the address bar.
 * @param {Page} page
 * @param {string} fragment
 */
export async function follow(page, fragment) {
  await page.evaluate((hash) => void (location.hash = hash), fragment);
  await nextFrame(page);
}

/** @param {Page} page */
export function nextFrame(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
}

/**
 * A readout's unrounded number, once it is no longer pending.
 * @param {Page} page
 * @param {string} testId
 */
export async function value(page, testId) {
  return Number(await page.locator(`[data-testid="${testId}"][data-value]`).getAttribute('data-value'));
}

/**
 * How many pixels the page can scroll in each direction.
 * @param {Page} page
 */
export function overflow(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
  });
}

/** 12,000 heads and 6,000 tails, in an order that does not compress. */
export function scrambledFlips() {
  const keyed = [...'HHT'.repeat(6000)].map(
    (side, i) => createHash('md5').update(`${i}`).digest('hex') + side,
  );
  return keyed
    .sort()
    .map((flip) => flip.at(-1))
    .join('');
}
