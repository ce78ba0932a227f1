// The Share dialog, and saving figures.

import jsQR from 'jsqr';
import { readFile } from 'node:fs/promises';
import { LABS } from './support/pages.js';
import { screens } from './support/screens.js';
import {
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  open,
  scrambledFlips,
  started,
  test,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * A PNG's pixels, as the browser decodes them.
 * @param {Page} page
 * @param {Buffer} png
 */
async function decode(page, png) {
  const { width, height, data } = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const { width, height } = image;
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext('2d')
    );
    context.drawImage(image, 0, 0);
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
  }, png.toString('base64'));
  return { width, height, pixels: new Uint8ClampedArray(data) };
}

/**
 * What a reader that shares no code with the site sees in the QR code on screen.
 * @param {Page} page
 */
async function scan(page) {
  const { pixels, width, height } = await decode(page, await page.getByTestId('share-qr').screenshot());
  return jsQR.default(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

/**
 * @param {import('@playwright/test').Locator} figure
 * @param {'SVG' | 'PNG'} format
 */
async function save(figure, format) {
  await figure.locator('.export summary').click();
  const download = figure.page().waitForEvent('download');
  await figure.getByRole('button', { name: format }).click();
  expect((await download).suggestedFilename()).toMatch(new RegExp(`\\.${format.toLowerCase()}$`));
  return readFile(await (await download).path());
}

/**
 * The texts of an SVG file, which must be well formed.
 * @param {Page} page
 * @param {Buffer} svg
 */
function textsOf(page, svg) {
  return page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, 'image/svg+xml');
    if (file.querySelector('parsererror, script, [class]')) throw new Error(source);
    return [...file.querySelectorAll('text')].map((text) => text.textContent?.trim());
  }, svg.toString());
}

test('the copied link and the QR code hold the edit just made', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, '#/coin?a=2&b=3&flips=HT');
  await page.getByTestId('add-head').click();
  await page.getByTestId('share').click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain('#/coin?a=2&b=3&flips=HTH');
  expect(page.url()).toBe(link);
  expect(await scan(page)).toBe(link);
  expect((await page.getByTestId('share-qr').boundingBox())?.height).toBeGreaterThan(0.75 * 720);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('share')).toBeFocused();
});

test("the projector's QR code opens the ordinary view, unless asked", async ({ page }) => {
  await open(page, '#/network?data=coronary&graph=Smoking->M.%20Work&view=projector');
  await page.getByTestId('share').click();
  expect(await scan(page)).toMatch(/data=coronary(?!.*view=)/);
  await page.getByLabel('Open in projector view').check();
  expect(await scan(page)).toMatch(/data=coronary.*view=projector/);
});

test('where the clipboard is denied, the link is selected instead', async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('denied'))));
  await open(page);
  await page.getByTestId('share').click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('did not allow copying')).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe(
    await page.getByTestId('share-link').inputValue(),
  );
});

test('the snippet embeds a working lab', async ({ page, site }) => {
  await open(page, '#/coin?a=2&flips=HH');
  await page.getByTestId('share').click();
  await page.getByText('Embed in a page').click();
  const body = await page.getByTestId('share-embed').inputValue();
  await page.route('**/course.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(new URL('/course.html', site).href);
  const frame = page.frameLocator('iframe');
  await expect(page.locator('iframe')).toHaveAttribute('allow', 'clipboard-write');
  await frame.getByTestId('add-head').click();
  await expect(frame.getByTestId('posterior-a')).toHaveAttribute('data-value', '5');
  await expect(frame.locator('header nav')).toHaveCount(0);
});

test('a state too large for a link says so, and shows no link', async ({ page }) => {
  await open(page, `#/coin?flips=${scrambledFlips()}`);
  await page.getByTestId('share').click();
  await expect(page.getByRole('dialog').locator('.notice')).toBeVisible();
  await expect(page.getByTestId('share-link')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the dialog fits, and its link opens the same state', async ({ page }) => {
    await open(page, '#/coin?heads=700&tails=300&lang=ja');
    await page.getByTestId('share').tap();
    const link = String(await scan(page));
    expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(
      0,
    );
    await page.goto('about:blank');
    await page.goto(link);
    await started(page);
    await expectValue(page, 'posterior-a', 701);
  });
});

test('a chart is saved with its labels, and as a PNG with its colours', async ({ page }) => {
  await open(page, '#/coin?a=2&b=2&flips=HHHT&lang=ja');
  const figure = page.locator('.stage .figure');
  expect((await textsOf(page, await save(figure, 'SVG'))).join()).toMatch(
    /事前分布.*事後分布|事後分布.*事前分布/,
  );
  const { width, pixels } = await decode(page, await save(figure, 'PNG'));
  expect(width).toBeGreaterThan(2 * Number((await figure.boundingBox())?.width));
  const colour = await figure.evaluate((element) =>
    getComputedStyle(element).getPropertyValue('--posterior'),
  );
  expect(Buffer.from(pixels).includes(Buffer.from(`${colour.slice(1)}ff`.repeat(3), 'hex'))).toBe(true);
});

for (const lab of LABS) {
  test(`every figure of ${lab} is saved as SVG, with its nodes and its legend`, async ({ page }) => {
    let saved = 0;
    for await (const screen of screens(page, lab)) {
      for (const figure of await page
        .locator(`${screen === lab ? '.lab' : '.panel'} .figure:visible`)
        .all()) {
        const expected = await figure.locator('.node text, .legend li').allTextContents();
        const texts = await textsOf(page, await save(figure, 'SVG'));
        expect(texts.length, screen).toBeGreaterThan(1);
        expect(texts, screen).toEqual(expect.arrayContaining(expected.map((text) => text.trim())));
        saved++;
      }
    }
    expect(saved).toBeGreaterThan(1);
  });
}
