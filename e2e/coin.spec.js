// The coin's first screen.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/server.js';
import {
  LANGUAGES,
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  open,
  overflow,
  test,
  value,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/** @type {(page: Page, name: string) => import('@playwright/test').Locator} */
const button = (page, name) => page.getByRole('button', { name, exact: true });
/** @type {(page: Page, name: string) => import('@playwright/test').Locator} */
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
/** @param {Page} page */
const strength = async (page) => (await value(page, 'posterior-a')) + (await value(page, 'posterior-b'));

/** @type {(page: Page, a: number, b: number) => Promise<void>} */
async function expectPosterior(page, a, b) {
  await expectValue(page, 'posterior-a', a);
  await expectValue(page, 'posterior-b', b);
}

test('every reference row holds in the browser', async ({ page }) => {
  const rows = JSON.parse(readFileSync(join(ROOT, 'crates/bayes/tests/data/coin.json'), 'utf8'));
  await open(page, '#/coin');
  for (const { a, b, heads, tails, ...readouts } of rows) {
    await page.goto(`./#/coin?a=${a}&b=${b}&heads=${heads}&tails=${tails}`);
    for (const [id, expected] of Object.entries(readouts)) await expectValue(page, id, expected, 1e-8);
  }
});

test('a learner flips, changes the prior, resets and undoes', async ({ page }) => {
  await open(page);
  await expectPosterior(page, 9, 5);
  await page.getByTestId('add-head').click();
  await page.getByTestId('add-tail').click();
  await field(page, 'a').fill('０．５');
  await expectPosterior(page, 8.5, 6);
  await page.getByTestId('flip').click();
  await button(page, 'Flip ×10').click();
  await button(page, 'Flip ×100').click();
  await expect.poll(() => strength(page)).toBe(125.5);
  const a = await value(page, 'posterior-a');
  await button(page, 'Reset flips').click();
  await expectPosterior(page, 0.5, 2);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/draws=111/);
  await open(page, new URL(page.url()).hash);
  await expectPosterior(page, a, 125.5 - a);
});

test('presets and mean-and-strength set the same prior', async ({ page }) => {
  await open(page, '#/coin?flips=H');
  await button(page, 'Jeffreys').click();
  await expectPosterior(page, 1.5, 0.5);
  await button(page, 'Set by mean').click();
  await field(page, 'Strength').fill('20');
  await field(page, 'Mean').fill('1/4');
  await expectPosterior(page, 6, 15);
});

test('a bad value is named, and the lab keeps its state', async ({ page }) => {
  await open(page, '#/coin?a=3&heads=1000000');
  await field(page, 'a').fill('0');
  await expect(page.getByTestId('message')).toContainText('0.001');
  await field(page, 'a').press('Escape');
  await page.getByTestId('flip').click();
  await expect(page.getByTestId('message')).toContainText('1,000,000');
  await expectPosterior(page, 1_000_003, 1);
});

test('a flip turns over, and the strip rewinds to the prior', async ({ page }) => {
  await open(page, '#/coin?flips=HHT');
  await button(page, 'Flip 2: Heads. Turn it over').click();
  await expectPosterior(page, 2, 3);
  await page.getByRole('slider', { name: 'Flips in view' }).press('Home');
  await expectPosterior(page, 1, 1);
  await expect(page).toHaveURL(/flips=HTT&n=0/);
  await expect(page.locator('.coin-chips')).toContainText('Rewound to the start');
});

test('Play runs at the chosen speed until paused', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/coin?mu=1&speed=4');
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, 'Play').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await page.clock.runFor(2100);
  await button(page, 'Pause').click();
  await page.clock.runFor(2000);
  await expectPosterior(page, 9, 1);
});

test('Play stops at the end of given data, and replays it when pressed again', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/coin?flips=HHT&n=1');
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const startingA of [2, 1]) {
    await button(page, 'Play').click();
    await expectPosterior(page, startingA, 1);
    await page.clock.runFor(3000);
    await expect(button(page, 'Play')).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await expectPosterior(page, 3, 2);
  }
});

test('flips entered by hand have no true μ', async ({ page }) => {
  await open(page, '#/coin');
  const chart = page.locator('.coin-stage canvas');
  await expect(chart).toHaveAttribute('aria-label', /true μ is 0.75/);
  await button(page, 'Reset flips').click();
  await page.getByTestId('add-head').dblclick();
  await expectPosterior(page, 4, 2);
  await expect(chart).not.toHaveAttribute('aria-label', /true μ/);
  await expect(field(page, 'Coin’s μ')).toHaveValue('0.75');
});

for (const view of ['', '&view=projector']) {
  test(`a second click neither reveals a new mystery coin nor wipes a revealed one${view}`, async ({
    page,
  }) => {
    /** @param {string} name */
    const clickTwice = async (name) => {
      const box = await button(page, name).boundingBox();
      if (!box) throw new Error(`no ${name}`);
      for (let click = 0; click < 2; click++) await page.mouse.click(box.x + 2, box.y + box.height / 2);
    };
    await open(page, `#/coin?mystery=2718&draws=50${view}`);
    const a = await value(page, 'posterior-a');
    await clickTwice('Reveal μ');
    await expect(field(page, 'True μ')).toHaveValue('0.12');
    await expectPosterior(page, a, 52 - a);
    await clickTwice('Mystery coin');
    await expect(button(page, 'Reveal μ')).toBeVisible();
  });
}

test('a mystery link gives everyone one coin without naming it', async ({ page }) => {
  await open(page, '#/coin');
  await button(page, 'Mystery coin').click();
  await expect(page).toHaveURL(/mystery=/);
  const link = new URL(page.url()).hash;
  expect(link).not.toContain('mu=');
  const reveal = async () => {
    await expect(page.locator('.coin-stage canvas')).not.toHaveAttribute('aria-label', /true μ/);
    await button(page, 'Flip ×100').click();
    await button(page, 'Reveal μ').click();
    return [await field(page, 'True μ').inputValue(), await value(page, 'posterior-a')];
  };
  await expectAccessible(page);
  const lecturer = await reveal();
  await open(page, link);
  expect(await reveal()).toEqual(lecturer);
});

test('an interval is measured by dragging or by keyboard', async ({ page }) => {
  // Beta(2, 1) has the cdf μ².
  await open(page, '#/coin?flips=H');
  const box = await page.locator('.coin-stage canvas').boundingBox();
  if (!box) throw new Error('no chart');
  await page.mouse.move(box.x + 0.75 * box.width, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.5 * box.width, box.y + 100, { steps: 3 });
  await page.mouse.up();
  const from = Number(await field(page, 'From').inputValue());
  const to = Number(await field(page, 'To').inputValue());
  expect([from, to]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.75, 1)]);
  await expectValue(page, 'interval-probability', to ** 2 - from ** 2);
  await field(page, 'To').clear();
  await field(page, 'To').pressSequentially('0.9');
  await page.getByRole('slider', { name: 'To' }).press('ArrowRight');
  await expectValue(page, 'interval-probability', 0.91 ** 2 - from ** 2);
  await expectAccessible(page);
});

test('the chart has a text alternative, and the result is announced', async ({ page }) => {
  await open(page, '#/coin?flips=HH');
  await page.getByTestId('add-head').click();
  await expect(page.getByRole('img', { name: /posterior is Beta\(4, 1\)/ })).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'probability 0.800' })).toHaveCount(1);
});

test('a clicker steps through the flips, also beside a panel', async ({ page }) => {
  await open(page, '#/coin?flips=HT&mu=1&n=0&panel=time&view=projector');
  for (let press = 0; press < 3; press++) await page.keyboard.press('PageDown');
  await expectPosterior(page, 2, 2);
  await page.keyboard.press('PageUp');
  await expectPosterior(page, 2, 1);
});

for (const lang of LANGUAGES) {
  test(`the first screen needs no scrolling in ${lang}`, async ({ page }) => {
    const busiest = 'a=1000000&b=0.001&heads=999999&tails=1&form=mean&interval=0.5:1';
    for (const [width, height, view] of [
      [1280, 720, ''],
      [1280, 720, '&view=projector'],
      [1024, 768, '&view=projector'],
    ]) {
      await page.setViewportSize({ width: Number(width), height: Number(height) });
      for (const state of ['mu=0.5&draws=30', busiest]) {
        await open(page, `#/coin?${state}&lang=${lang}${view}`);
        expect(await overflow(page), `${state} at ${width}${view}`).toEqual({ x: 0, y: 0 });
        const spilling = await page
          .locator('.coin-lab > .card')
          .evaluateAll((cards) =>
            cards
              .filter((card) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth)
              .map((card) => card.className),
          );
        expect(spilling, `${state} at ${width}${view}`).toEqual([]);
      }
    }
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chart stays in view with each control that moves it', async ({ page }) => {
    await open(page, '#/coin?heads=300000&tails=600000&interval=0.3:0.4');
    for (const name of ['Coin’s μ', 'a', 'From', 'Flips in view']) {
      const slider = page.getByRole('slider', { name, exact: true });
      await slider.tap();
      await expect(page.locator('.coin-stage canvas')).toBeInViewport({ ratio: 1 });
    }
    expect((await overflow(page)).x).toBe(0);
  });
});

test('Undo, Redo, Reset and a link stop Play, and Redo is kept', async ({ page }) => {
  await page.clock.install();
  await open(page, '#/coin?mu=1&draws=5&speed=4');
  await page.clock.pauseAt(Date.now() + 60_000);
  /** @type {(heads: number) => Promise<void>} */
  async function expectStoppedAt(heads) {
    await expect(button(page, 'Play')).toBeVisible();
    await page.clock.runFor(2000);
    await expectPosterior(page, 1 + heads, 1);
  }
  await button(page, 'Play').click();
  await page.clock.runFor(1100);
  await button(page, 'Undo').click();
  await expectStoppedAt(5);
  await button(page, 'Play').click();
  await button(page, 'Redo').click();
  await expectStoppedAt(9);
  await button(page, 'Play').click();
  await button(page, 'Reset flips').click();
  await expectStoppedAt(0);
  await button(page, 'Play').click();
  await page.evaluate(() => (location.hash = '#/coin?mu=1&draws=2'));
  await expectStoppedAt(2);
});
