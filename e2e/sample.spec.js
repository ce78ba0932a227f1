// The Sample panel: drawing cases from a known network, and finding it again.

import { test, expect, open, started, value, expectValue } from './support/test.js';
import { expectAccessible, overflow, PHONE } from './support/test.js';

const ASIA = '#/network?data=sample&truth=asia&panel=sample';

/** A chain of 40 variables whose probabilities do not compress. */
function longChain() {
  const families = Array.from({ length: 40 }, (_, node) => {
    const [p, q] = [0.8 + Math.sin(node) / 10, 0.2 + Math.cos(node) / 10];
    const rows = `(v${node} | v${node - 1}) { (a) ${p}, ${1 - p}; (b) ${q}, ${1 - q}; }`;
    return `variable v${node} { type discrete [2] { a, b }; }
      probability ${node > 0 ? rows : '(v0) { table 0.5, 0.5; }'}`;
  });
  return { name: 'chain.bif', mimeType: 'text/plain', buffer: Buffer.from(families.join('\n')) };
}

test('the true graph emerges as the slider moves', async ({ page }) => {
  await open(page, '#/network?score=bic&panel=sample');
  await page.getByRole('button', { name: 'Asia' }).click();
  const slider = page.getByRole('slider', { name: 'Cases' });
  await slider.press('Home');
  await expectValue(page, 'rows', 10);
  expect(await value(page, 'found-distance')).toBeGreaterThan(4);
  await slider.press('End');
  await expectValue(page, 'rows', 100_000);
  await expectValue(page, 'found-distance', 0);
  await expectValue(page, 'drawn-distance', 8);
  await expect(page.locator('.sample canvas')).toHaveAttribute('aria-label', /0 with 100,000/);
  await page.getByRole('button', { name: 'Draw this graph' }).last().click();
  await expectValue(page, 'drawn-distance', 0);
  await expectAccessible(page);
});

test('the browser draws the same sample as a separate implementation', async ({ page }) => {
  await open(page, `${ASIA}&cases=2000&sample-seed=3`);
  await expectValue(page, 'truth-score', -4619.757992063254);
});

test('a puzzle shows nothing of the truth until it is revealed', async ({ page }) => {
  await open(page, `${ASIA}&hide-truth=1&graph=Smoking->Cancer`);
  await expect(page.getByTestId('drawn-score')).toBeVisible();
  await expect(
    page.locator('.sample :is(.missing, .extra, canvas, table, [data-testid$=distance])'),
  ).toHaveCount(0);
  await expect(page.getByTestId('found-score')).toBeHidden();
  await expectAccessible(page);
  await page.getByTestId('toggle-truth').click();
  await expectValue(page, 'drawn-distance', 7);
});

test('a constraint that rules out the truth is blamed, and not the data', async ({ page }) => {
  await open(page, `${ASIA}&max-parents=1`);
  await expect(page.locator('.sample .notice')).toContainText('cap on parents, which is 1');
  await expect(page.getByText('any error comes from the data')).toHaveCount(0);
});

test('the counts under a distance add up to it', async ({ page }) => {
  await open(page, '#/network?data=sample&truth=xor&panel=sample&graph=A->C,A->B');
  await expectValue(page, 'drawn-distance', 3);
  await expect(page.getByRole('region', { name: 'Your graph' })).toContainText(
    '1 missing, 1 extra, 0 reversed, 1 fixed in one class only',
  );
});

test('each press of ×2 is an undo step of its own', async ({ page }) => {
  await open(page, `${ASIA}&cases=10`);
  await page.getByRole('button', { name: '×2' }).click();
  await page.getByRole('button', { name: '×2' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectValue(page, 'rows', 20);
});

test('an edited probability is in the link', async ({ page }) => {
  await open(page, '#/network?data=sample&truth=ten-cases&cases=9&panel=sample');
  const before = await value(page, 'score');
  await page.getByText('The true probabilities').click();
  await page.getByRole('textbox', { name: /x1 = present/ }).fill('1');
  await expect(page.getByRole('textbox', { name: /x1 = absent/ })).toHaveValue('0');
  await expectAccessible(page);
  await expect(page).toHaveURL(/truth-tables=/);
  const after = await value(page, 'score');
  expect(after).not.toBe(before);
  await open(page, new URL(page.url()).hash);
  await expectValue(page, 'score', after);
});

test('a network too large for a link is searched in the worker, and survives a reload', async ({ page }) => {
  await open(page, '#/network?score=bic&panel=sample');
  await page.getByTestId('graph-file').setInputFiles(longChain());
  await expect(page.getByTestId('node')).toHaveCount(40);
  await expectValue(page, 'drawn-distance', 0);
  expect(await value(page, 'found-distance')).toBeLessThan(39);
  await expect(page).toHaveURL(/too-large/);
  const score = await value(page, 'score');
  await page.reload();
  await started(page);
  await expectValue(page, 'score', score);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the slider stays in view with each picture', async ({ page }) => {
    await open(page, `${ASIA}&lang=zh`);
    await page.getByTestId('drawn-distance').scrollIntoViewIfNeeded();
    await expect(page.locator('.sample-slider')).toBeInViewport();
    expect((await overflow(page)).x).toBe(0);
  });
});
