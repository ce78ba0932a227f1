// The Text panel: graphs and networks in and out.

import { readFile } from 'node:fs/promises';
import { test, expect, open, expectValue, expectAccessible, overflow, PHONE } from './support/test.js';

/** Cooper and Herskovits (1992): the chain x1→x2→x3 under K2. */
const CHAIN = -Math.log(449_064_000);

const RAIN = `network unknown {}
variable Rain { type discrete [ 2 ] { yes, no }; }
variable Wet grass { type discrete [ 2 ] { <5, >=5 }; }
probability ( Rain ) { table 0.3, 0.7; }
probability ( Wet grass | Rain ) { (no) 0.9, 0.1; (yes) 0.2, 0.8; }`;

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} text
 */
async function apply(page, text) {
  await page.getByTestId('open-text').click();
  await page.getByTestId('graph-text').fill(text);
  await page.getByTestId('graph-apply').click();
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string | Buffer} content
 */
function openFile(page, content) {
  const file = { name: 'graph.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.getByTestId('graph-file').setInputFiles(file);
}

test('each notation draws the graph, even if the panel is left at once', async ({ page }) => {
  for (const text of [
    'x1 → x2\nx2 -> x3',
    '[x1][x2|x1][x3|x2]',
    'digraph { x1 -> x2 -> "x3" }',
    'dag { x3 <- x2 <- x1 }',
    'x1,x2\nx2,x3',
    '```mermaid\ngraph TD\nx1 --> x2 --> x3\n```',
  ]) {
    await open(page, '#/network?graph=x3->x1');
    await apply(page, text);
    await page.getByTestId('open-family').click();
    await expectValue(page, 'score', CHAIN);
  }
});

test('the text follows the drawing, and keeps a draft aside', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2&panel=text&format=bnlearn');
  const area = page.getByTestId('graph-text');
  await expect(area).toHaveValue('[x1][x2|x1][x3]\n');
  await area.fill('x1 -> ');
  await page.locator('[data-name=x2]').click();
  await page.locator('[data-name=x3]').click();
  await expect(area).toHaveValue('[x1][x2|x1][x3|x2]\n');
  await page.getByRole('button', { name: 'Bring it back' }).click();
  await expect(area).toHaveValue('x1 -> ');
});

test('a refused text gets its cause, and loses nothing', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2->x3');
  for (const [text, cause] of [
    ['x1 -> x2\nx2 ->', 'Line 2, column 6'],
    ['x1 -> <b>x4</b>, x5', '<b>x4</b>, x5'],
    ['dag { x1 <-> x2 }', 'x1 <-> x2'],
    ['x1 -> x2 -> x1', 'cycle'],
    ['<?xml version="1.0"?><smile>', 'XDSL'],
    ['x1 causes x2', '“x1 causes x2” is not understood'],
  ]) {
    await apply(page, text);
    await expect(page.getByTestId('message')).toContainText(cause);
    await expect(page.getByTestId('graph-text')).toHaveValue(text);
  }
  await openFile(page, Buffer.from([0x93, 0x56, 0x8b, 0x43]));
  await expect(page.getByTestId('message')).toContainText('UTF-8');
  await expectValue(page, 'score', CHAIN);
  await expectAccessible(page);
});

test('a list beside an arrow is asked about before anything changes', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2->x3');
  await apply(page, 'x1, x2 -> x3');
  await expect(page.getByTestId('message')).toContainText('x1 → x3');
  await expectValue(page, 'score', CHAIN);
  await expectAccessible(page);
  await page.getByTestId('graph-with').click();
  await expect(page.getByTestId('graph-text')).toHaveValue('x1 -> x3\nx2 -> x3\n');
  await expect(page.getByTestId('message')).toHaveCount(0);
});

test('an edge list that is dropped on the lab is drawn, and written back', async ({ page }) => {
  await open(page, '#/network');
  await expect(page.getByTestId('node')).toHaveCount(3);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['x2, x3\nx1, x2\n'], 'small.gph'));
    return transfer;
  });
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expectValue(page, 'score', CHAIN);
  await expect(page.getByTestId('graph-text')).toHaveValue('x1,x2\nx2,x3\n');
});

test('a long paste stays out of the box, and is applied whole or refused', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '#/network?panel=text');
  const area = page.getByTestId('graph-text');
  /** @param {number} lines */
  const paste = async (lines) => {
    await area.focus();
    await page.evaluate((n) => navigator.clipboard.writeText(`${'x1,x2\n'.repeat(n)}x2,x3`), lines);
    await page.keyboard.press('ControlOrMeta+V');
  };
  await paste(100_000);
  await expect(page.locator('.graph-text')).toContainText('too long to show');
  await expect(area).toHaveValue('');
  await page.getByTestId('graph-apply').click();
  await expectValue(page, 'score', CHAIN);
  await paste(4_000_000);
  await expect(page.getByTestId('message')).toContainText('20 MB');
  await expect(area).toHaveValue('x1,x2\nx2,x3\n');
});

test('a BIF file brings its own sample, and undo takes it back', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2->x3&panel=text');
  await openFile(page, RAIN);
  await expectValue(page, 'rows', 1000);
  await expect(page.getByTestId('graph-text')).toHaveValue('Rain -> Wet grass\n');
  await expectAccessible(page);
  await page.locator('[data-key=undo]').click();
  await expectValue(page, 'score', CHAIN);
});

test('a graph without data can start a table of its own', async ({ page }) => {
  await open(page, '#/network');
  await apply(page, 'dag { Age -> Smoking -> Cancer <- Age Sex }');
  await expect(page.getByTestId('message')).toContainText('Age, Smoking, Cancer, Sex');
  await page.getByRole('button', { name: 'Start a table with these variables' }).click();
  await expect(page.getByTestId('node')).toHaveCount(4);
  await expectValue(page, 'rows', 0);
  await expect(page.getByTestId('graph-text')).toHaveValue(
    'Age -> Smoking\nAge -> Cancer\nSmoking -> Cancer\nSex\n',
  );
});

test('a download holds the posterior means', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2&panel=text&format=bif');
  const download = page.waitForEvent('download');
  await page.locator('.panel').getByRole('button', { name: 'Download' }).click();
  // x2 is present in four of the five cases where x1 is: (1 + 4) / (2 + 5).
  expect(await readFile(await (await download).path(), 'utf8')).toContain(`(present) ${5 / 7}, ${2 / 7};`);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('changed names are listed, and nothing scrolls sideways', async ({ page }) => {
    await open(page, '#/network?data=coronary&panel=text&format=bif&lang=ja');
    await expect(page.locator('.renamed')).toContainText('M. Work → M_Work');
    expect((await overflow(page)).x).toBe(0);
    await expectAccessible(page);
  });
});
