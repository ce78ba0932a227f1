// Double clicks, failed downloads, a crashed worker, and a save that the browser ignores.

import { PHONE, expect, expectValue, nextFrame, open, test, value } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').Locator} Locator */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const button = (page, name) => page.getByRole('button', { name, exact: true });

/** @param {Locator} control */
async function centre(control) {
  await control.hover();
  const { x, y, width, height } = /** @type {DOMRect} */ (await control.boundingBox());
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * Two presses at one spot, with time between them for the page to change.
 * @type {Record<string, (control: Locator) => Promise<void>>}
 */
const TWICE = {
  async click(control) {
    const [page, { x, y }] = [control.page(), await centre(control)];
    await page.mouse.click(x, y);
    await nextFrame(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await nextFrame(page);
  },
  async tap(control) {
    const [page, { x, y }] = [control.page(), await centre(control)];
    const session = await page.context().newCDPSession(page);
    // The taps carry their own times, so that a busy machine cannot part them.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.15]) {
      const touchPoints = [{ x, y }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await nextFrame(page);
    }
  },
};

for (const [name, twice] of Object.entries(TWICE)) {
  test.describe(`a double ${name}`, () => {
    if (name === 'tap') test.use(PHONE);

    test('removes one pin', async ({ page }) => {
      await open(page, '#/network?panel=compare&pin=x1->x2&pin=x2->x3&pin=x1->x3');
      await twice(page.locator('.pin .icon-button').first());
      await expect(page.locator('.pin .icon-button')).toHaveCount(2);
    });

    test('removes one row, or one variable', async ({ page }) => {
      await open(page, '#/network?panel=data');
      await button(page, /^Edit/).click();
      await twice(button(page, /^Delete row 1\b/));
      await expectValue(page, 'rows', 9);
      await twice(button(page, /^Delete.*variable.*x1/));
      await expect(page.getByTestId('node')).toHaveCount(2);
    });

    test('accepts a preview once, and presses nothing that takes its place', async ({ page }) => {
      await open(page, '#/network?panel=data');
      const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('A,B\ny,n\nn,n\ny,y\n') };
      await page.getByTestId('data-file').setInputFiles(file);
      await page.evaluate(() =>
        document.body.addEventListener('click', () => (document.body.dataset.clicks += '+'), true),
      );
      await twice(page.getByTestId('import-accept'));
      await expectValue(page, 'rows', 3);
      await expect(page.getByTestId('import-accept')).toHaveCount(0);
      await expect(page.locator('body')).toHaveAttribute('data-clicks', /^[^+]*\+$/);
    });

    test('hides the truth, and opens a dialog, for good', async ({ page }) => {
      await open(page, '#/network?data=sample&panel=sample');
      await twice(page.getByTestId('toggle-truth'));
      await expect(page.getByTestId('toggle-truth')).toHaveText('Reveal the truth');
      await twice(page.getByTestId('share'));
      await expect(page.getByTestId('share-qr')).toBeVisible();
      await page.mouse.click(2, 300);
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });

    test('counts twice on a button that repeats', async ({ page }) => {
      await open(page, '#/network?data=sample&cases=10&panel=sample');
      await twice(button(page, '×2'));
      await expectValue(page, 'rows', 40);
    });

    test('on a node ends one edge and starts the next', async ({ page }) => {
      await open(page, '#/network?data=cooper-herskovits');
      const node = (/** @type {number} */ index) => page.getByTestId('node').nth(index);
      await node(0).click();
      await twice(node(1));
      await node(2).click();
      await expect(page).toHaveURL(/graph=x1-(>|%3E)x2,x2-(>|%3E)x3/);
    });
  });
}

test('a double click still selects a word in a field', async ({ page }) => {
  await open(page, '#/network?data=sample&sample-seed=1234&panel=sample');
  await page.getByRole('textbox', { name: 'Seed' }).dblclick();
  await page.keyboard.type('7');
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('7');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('quick taps on neighbouring buttons all count', async ({ page }) => {
    await open(page, '#/network?data=sample&cases=11&panel=sample');
    const [half, double] = [await centre(button(page, '÷2')), await centre(button(page, '×2'))];
    for (const { x, y } of [half, double]) await page.touchscreen.tap(x, y);
    await nextFrame(page);
    expect(await value(page, 'rows')).toBe(12);
  });
});
