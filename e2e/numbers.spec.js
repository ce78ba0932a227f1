// Number fields and sliders, wherever they stand.

import { expect, expectValue, open, test, value } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/** @type {(page: Page, name: string) => import('@playwright/test').Locator} */
const button = (page, name) => page.getByRole('button', { name, exact: true });
/** @type {(page: Page, name: string | RegExp) => import('@playwright/test').Locator} */
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

/**
 * Types over a field's text, a key at a time.
 * @type {(field: import('@playwright/test').Locator, text: string) => Promise<void>}
 */
async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test('a refused number leaves the value, Undo and Redo as they were', async ({ page }) => {
  await open(page, '#/coin?a=3&b=1&flips=H');
  await page.getByTestId('add-head').click();
  await button(page, 'Undo').click();
  await retype(field(page, 'a'), '200000');
  await expectValue(page, 'posterior-a', 200_001);
  await page.keyboard.type('0');
  await page.keyboard.press('Enter');
  await expect(page.locator('main').getByRole('alert')).toContainText('a cannot be “2000000”');
  await expectValue(page, 'posterior-a', 4);
  await page.keyboard.press('Tab');
  await expect(field(page, 'a')).toHaveValue('3');
  await expect(page.getByTestId('message')).toContainText('a cannot be “2000000”');
  await expect(page).toHaveURL(/a=3&b=1&flips=H$/);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();
  await expectValue(page, 'posterior-a', 5);
});

test('Escape restores the exact prior, though its mean is shown rounded', async ({ page }) => {
  await open(page, '#/coin?a=2&b=1&form=mean');
  await retype(field(page, 'Mean'), '0,25');
  await expectValue(page, 'posterior-a', 0.75);
  await page.keyboard.press('Escape');
  await expectValue(page, 'posterior-a', 2);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a number within its bounds that the lab refuses changes nothing', async ({ page }) => {
  await open(page, '#/coin?a=9&b=1&form=mean');
  await retype(field(page, 'Strength'), '2000000');
  await expect(page.getByTestId('message')).toContainText(/Strength cannot be “2000000”.*a = 1,800,000/);
  await expectValue(page, 'posterior-a', 9);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a refusal during Play keeps the flips made meanwhile', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/coin?a=3&mu=1&speed=4');
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Play').click();
  await retype(field(page, 'a'), '200000');
  await page.clock.runFor(1100);
  await expectValue(page, 'posterior-a', 200_004);
  await page.keyboard.type('0');
  await expectValue(page, 'posterior-a', 7);
});

test('each edit and each drag is one undo step', async ({ page }) => {
  await open(page, '#/coin?a=3');
  const seen = [3];
  for (const text of ['12.5', '40']) {
    await retype(field(page, 'a'), text);
    await page.keyboard.press('Enter');
    seen.push(Number(text));
  }
  const box = await page.getByRole('slider', { name: 'a', exact: true }).boundingBox();
  if (!box) throw new Error('no slider');
  for (const start of [0.1, 0.5]) {
    await page.mouse.move(box.x + start * box.width, box.y + box.height / 2);
    await page.mouse.down();
    await page.mouse.move(box.x + (start + 0.2) * box.width, box.y + box.height / 2, { steps: 4 });
    await page.mouse.up();
    seen.push(await value(page, 'posterior-a'));
  }
  expect(new Set(seen).size).toBe(5);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  for (const a of seen.reverse()) {
    await button(page, 'Undo').click();
    await expectValue(page, 'posterior-a', a);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('a count is one undo step, and 2.5 over it leaves it', async ({ page }) => {
  await open(page, '#/network?data=lizards&panel=data');
  await page.getByRole('button', { name: /^Edit/ }).click();
  const count = field(page, /^Count/).first();
  const others = 409 - Number(await count.inputValue());
  await retype(count, '2.5');
  await expectValue(page, 'rows', 409);
  await expect(button(page, 'Undo')).toBeDisabled();
  await retype(count, '1,000');
  await expectValue(page, 'rows', others + 1000);
  await button(page, 'Undo').click();
  await expectValue(page, 'rows', 409);
  await expect(button(page, 'Undo')).toBeDisabled();
});

for (const ending of ['Enter', 'a click on a candidate']) {
  test(`a number composed in WebKit's order takes effect after ${ending}`, async ({ page }) => {
    await open(page, '#/coin?a=3');
    const a = field(page, 'a');
    await a.focus();
    await a.dispatchEvent('compositionstart');
    await a.evaluate((/** @type {HTMLInputElement} */ input) => {
      input.value = '１２。５';
      input.dispatchEvent(new InputEvent('input', { bubbles: true, isComposing: true }));
    });
    await expectValue(page, 'posterior-a', 3);
    await a.dispatchEvent('compositionend');
    if (ending === 'Enter') await a.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
    await expectValue(page, 'posterior-a', 12.5);
    // That Enter was the input method's, so the edit is still open.
    await a.press('Escape');
    await expectValue(page, 'posterior-a', 3);
  });
}
