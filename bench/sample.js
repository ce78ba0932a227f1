// A step of the slider of cases on Asia: sampling, searching again, and drawing the result.

import { open, time } from './support/time.js';

export const title = 'Sample and recover';

// The slider has 22 stops in each decade, from 10 cases.
const POSITIONS = { '1,000': 44, '10,000': 66, '100,000': 88 };

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const rows = [];
  for (const method of ['exact', 'hill-climb']) {
    for (const [cases, position] of Object.entries(POSITIONS)) {
      await open(page, `#/network?data=sample&truth=asia&score=bdeu&recover-by=${method}&panel=sample`);
      // The curve is computed once for all sizes, and would compete for the processor.
      await page.locator('.sample canvas[aria-label*="100,000"]').waitFor();
      /** @param {number} run */
      const step = (run) => ({
        input: '.sample-slider [type=range]',
        value: String(position - (run % 2)),
        until: '[data-testid=found-distance][data-value]',
      });
      rows.push({ Search: method, Cases: cases, ...(await time(page, step, 41)) });
    }
  }
  return rows;
}
