import { open, time } from './support/time.js';

export const title = 'Lessons';

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const rows = [];
  for (const [Case, parameters] of [
    ['10 flips, symbols', 'heads=7&tails=3'],
    ['10 flips, numbers', 'heads=7&tails=3&numbers=1'],
    ['1,000,000 flips, numbers', 'heads=700000&tails=300000&numbers=1'],
  ]) {
    await open(page, `#/lessons/coin/model?${parameters}`);
    const input = '[data-figure=prior] input[type=range]';
    await page.locator(input).first().waitFor();
    const slide = await time(page, (run) => ({ input, value: String(20 + (run % 20)) }));
    rows.push({ Case, Action: 'Move a', ...slide });
    rows.push({ Case, Action: 'Next line', ...(await time(page, { click: '[data-key=next]' })) });
  }
  return rows;
}
