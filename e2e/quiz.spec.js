// Challenges and practice, as a learner goes through them.

import { PHONE, expect, expectAccessible, expectValue, follow, open, test } from './support/test.js';

test('a challenge asks, opens the lab, explains, and is remembered', async ({ page }) => {
  await open(page, '#/challenges');
  await expect(page.locator('.challenges a')).toHaveCount(16);
  await page.getByRole('link', { name: 'Three heads in a row' }).click();
  await expect(page.getByTestId('challenge-look')).toBeDisabled();
  await page.getByRole('button', { name: 'Exactly 1' }).click();
  await expect(page.getByText('maximum-likelihood')).toHaveCount(0);
  await page.getByTestId('challenge-look').click();
  await expectValue(page, 'predictive', 4 / 5);

  await page.getByTestId('challenge-back').click();
  await expectValue(page, 'challenge-result', 0);
  await expect(page.locator('.choices .right')).toContainText(
    'The posterior is Beta(4, 1), and the next flip is heads with its mean, 0.8.',
  );
  await expect(page.locator('.choices li').first()).toContainText('maximum-likelihood');

  await open(page, '#/challenges');
  await expectValue(page, 'challenges-done', 1);
  await expect(page.getByRole('link', { name: 'Three heads in a row' })).toContainText('Missed');
  await page.getByRole('button', { name: 'Clear progress' }).click();
  await expectValue(page, 'challenges-done', 0);
});

test("Undo restores the learner's own work, and Back returns to the explanation", async ({ page }) => {
  await open(page, '#/network?data=titanic');
  await follow(page, '#/challenges/association?guess=b');
  await page.getByTestId('challenge-look').click();
  await expectValue(page, 'rows', 20);
  await page.keyboard.press('Control+z');
  await expectValue(page, 'rows', 2201);
  await page.getByRole('button', { name: '200 cases' }).click();
  await expectValue(page, 'rows', 200);
  await page.goBack();
  await expectValue(page, 'challenge-result', 1);
});

test('a reload in the lab keeps the way to the explanation', async ({ page }) => {
  await open(page, '#/challenges/three-heads?guess=b');
  await page.getByTestId('challenge-look').click();
  await expectValue(page, 'predictive', 4 / 5);
  await page.reload();
  await page.getByRole('button', { name: 'Read why' }).click();
  await expectValue(page, 'challenge-result', 1);
});

test('on a projector, heads can be added beside the panel that a challenge opens', async ({ page }) => {
  await open(page, '#/challenges/flexible?guess=a&view=projector');
  await page.getByTestId('challenge-look').click();
  await page.getByTestId('add-head').click();
  await expectValue(page, 'predictive', 9 / 13);
});

test('the notice goes when another link replaces the lab', async ({ page }) => {
  await open(page, '#/challenges/three-heads?guess=b');
  await page.getByTestId('challenge-look').click();
  await expect(page.getByTestId('challenge-back')).toBeVisible();
  await follow(page, '#/coin?flips=T');
  await expect(page.getByTestId('challenge-back')).toHaveCount(0);
});

test('a challenge can be done by keyboard alone, with storage denied', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new Error('denied');
      },
    }),
  );
  await open(page, '#/challenges/three-heads');
  await page.getByRole('link', { name: 'All challenges' }).focus();
  for (const key of ['Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.challenge-notice')).toBeFocused();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByTestId('challenge-result')).toBeFocused();
  await expectValue(page, 'challenge-result', 1);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('How high can the curve go?');
});

test('progress that version 1 stored still counts', async ({ page, site }) => {
  const key = `bayes-lab:${new URL(site).pathname}:challenge.v1.greedy`;
  await page.addInitScript((key) => localStorage.setItem(key, 'c'), key);
  await open(page, '#/challenges');
  await expect(page.getByRole('link', { name: 'Does climbing reach the top?' })).toContainText('Right');
});

test('an exercise takes a fraction or a decimal, and names what it cannot read', async ({ page }) => {
  // Beta(1, 5), then 4 heads and 6 tails.
  await open(page, '#/practice/predictive?seed=7');
  const [field, mark] = [page.getByTestId('practice-answer-0'), page.getByTestId('practice-mark')];
  for (const [typed, said] of [
    ['4/10', 'Not quite'],
    ['<b>', '“<b>” is not a number'],
    ['0.31', 'Close'],
  ]) {
    await field.fill(typed);
    await expect(mark).toBeEmpty();
    await field.press('Enter');
    await expect(mark).toContainText(said);
    await expect(field).toHaveValue(typed);
    await expectAccessible(page);
  }
  await expect(page.getByTestId('practice-solution')).toHaveCount(0);
  for (const typed of ['５／１６', '0.3125']) {
    await field.fill(typed);
    await page.getByTestId('practice-check').click();
    await expect(mark).toContainText('Right');
  }
  await expect(page.getByTestId('practice-solution')).toContainText('5/16');
  await page.getByTestId('practice-lab').click();
  await expectValue(page, 'predictive', 5 / 16);
});

test('both of â and b̂ must be right, and new numbers start clean', async ({ page }) => {
  // Beta(2, 6), then 5 heads and 3 tails.
  await open(page, '#/practice/update?seed=0');
  await page.getByTestId('practice-answer-0').fill('7');
  for (const [typed, said] of [
    ['', 'in each field'],
    ['3', 'Not quite'],
    ['9', 'Right'],
  ]) {
    await page.getByTestId('practice-answer-1').fill(typed);
    await page.getByTestId('practice-check').click();
    await expect(page.getByTestId('practice-mark')).toContainText(said);
  }
  await page.getByTestId('practice-another').click();
  await expect(page).toHaveURL(/update\?seed=[1-9]/);
  await expect(page.getByTestId('practice-answer-0')).toHaveValue('');
  await expect(page.getByTestId('practice-solution')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('choosing a graph shows the working', async ({ page }) => {
    // The rows (2, 2) and (5, 0) give 1/30 × 1/6. Pooled, (7, 2) gives 1/360.
    await open(page, '#/practice/graphs?seed=4294967295&lang=zh');
    await page.getByRole('button', { name: 'X → Y' }).tap();
    await expect(page.getByTestId('practice-mark')).toContainText('正确');
    await expect(page.getByTestId('practice-solution')).toContainText(
      /1\/30 × 1\/6 = 1\/180.*1\/360.*贝叶斯因子为 2\.00/,
    );
  });
});
