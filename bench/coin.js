// A flip and a slider move beside each panel, at ten observations and at about a million.

import { open, time } from './support/time.js';

export const title = 'The coin';

const PANELS = ['', 'data', 'summary', 'time', 'compare', 'ahead', 'evidence'];
const RUNS = 41;
// One short of the limit, so that each timed flip is the tenth or the millionth.
const SIZES = ['heads=6&tails=3', 'heads=666666&tails=333333'];

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  /** @type {Record<string, (run: number) => Promise<import('./support/time.js').Step>>} */
  const actions = {
    Flip: async (run) => {
      if (run > 0) await page.locator('[data-key=undo]').dispatchEvent('click');
      return { click: '[data-testid=flip]' };
    },
    'Move a': async (run) => ({ input: '.coin-prior [type=range]', value: String(20 + (run % 20)) }),
  };
  const rows = [];
  for (const panel of PANELS) {
    /** @type {Record<string, ReturnType<typeof import('./support/time.js').summarise>[]>} */
    const results = { Flip: [], 'Move a': [] };
    for (const size of SIZES) {
      await open(page, `#/coin?mu=0.7&${size}${panel && `&panel=${panel}`}`);
      for (const [name, step] of Object.entries(actions)) results[name].push(await time(page, step, RUNS));
    }
    for (const [name, [small, large]] of Object.entries(results)) {
      rows.push({
        Panel: panel || 'none',
        Action: name,
        '10 flips, median (ms)': small['Median (ms)'],
        '1,000,000 flips, median (ms)': large['Median (ms)'],
        Ratio: large['Median (ms)'] / small['Median (ms)'],
        'Worst (ms)': Math.max(small['Worst (ms)'], large['Worst (ms)']),
      });
    }
  }
  return rows;
}
