// What every spec imports. Any test fails on a page error, a breach of the content security
// policy, a string that has not loaded, or a request to another origin.

import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { serve } from './server.js';
import { value } from './site.js';

export { expect };
export * from './site.js';

/** @typedef {import('@playwright/test').Page} Page */

export const test = base.extend(
  /**
   * @type {import('@playwright/test').Fixtures<{ faults: string[] }, { site: string },
   *   import('@playwright/test').PlaywrightTestArgs & import('@playwright/test').PlaywrightTestOptions>}
   */ ({
    site: [
      async ({}, use) => {
        const server = await serve();
        await use(server.url);
        server.close();
      },
      { scope: 'worker' },
    ],

    baseURL: ({ site }, use) => use(site),

    // A test that causes a fault on purpose takes it out of this list.
    faults: [
      async ({ context, baseURL }, use) => {
        /** @type {string[]} */
        const faults = [];
        context.on('weberror', (error) => faults.push(`page error: ${error.error().stack}`));
        context.on('console', (message) => {
          if (/panicked|Content.Security.Policy|no loaded bundle/i.test(message.text()))
            faults.push(message.text());
        });
        context.on('request', (request) => {
          const { protocol, origin } = new URL(request.url());
          const foreign = protocol.startsWith('http') && origin !== new URL(String(baseURL)).origin;
          if (foreign) faults.push(`request to ${request.url()}`);
        });
        await use(faults);
        expect(faults).toEqual([]);
      },
      { auto: true },
    ],
  }),
);

/**
 * Waits for a readout to hold a number, within a relative tolerance.
 * @param {Page} page
 * @param {string} testId
 * @param {number} expected
 */
export async function expectValue(page, testId, expected, tolerance = 1e-9) {
  await expect(async () => {
    const actual = await value(page, testId);
    const allowed = tolerance * (Math.abs(expected) || 1);
    expect(Math.abs(actual - expected), `${testId} is ${actual}, not ${expected}`).toBeLessThanOrEqual(
      allowed,
    );
  }).toPass({ timeout: 15_000 });
}

/**
 * What axe finds against WCAG 2.2 AA on the page as it stands, one line each.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
export async function axeFindings(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const injected = /** @type {typeof axe} */ (Reflect.get(window, 'axe'));
    const { violations } = await injected.run({ runOnly: tags, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary?.replace(/\s+/g, ' ')}`),
    );
  });
}

/** @param {Page} page */
export async function expectAccessible(page) {
  expect(await axeFindings(page)).toEqual([]);
}
