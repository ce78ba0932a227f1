import { open, time } from './support/time.js';

export const title = 'Challenges, practice and sharing';

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const rows = [];
  await open(page, '#/challenges/greedy');
  await page.locator('.choices').waitFor();
  const guess = (/** @type {number} */ run) => ({ click: `.choices li:nth-child(${1 + (run % 3)}) button` });
  rows.push({ Action: 'Predict, in the heaviest challenge', ...(await time(page, guess)) });

  await open(page, '#/practice/graphs');
  await page.getByTestId('practice-another').waitFor();
  rows.push({ Action: 'New exercise', ...(await time(page, { click: '[data-testid=practice-another]' })) });

  for (const [size, fragment] of [
    ['short', '#/coin'],
    ['1,800-character', `#/coin?flips=${'HHT'.repeat(3600)}`],
  ]) {
    await open(page, fragment);
    const share = async () => {
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      return { click: '[data-testid=share]', until: '[data-testid=share-qr]' };
    };
    rows.push({ Action: `QR code of a ${size} link, in the worker`, ...(await time(page, share, 7)) });
  }
  return rows;
}
