import { importTable, syntheticTable } from './support/search.js';
import {
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  nextFrame,
  open,
  overflow,
  test,
  value,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

// The ten cases under K2, as Cooper and Herskovits (1992) give them.
const CHAIN = -Math.log(449_064_000);
const REVERSED_CHAIN = -Math.log(436_590_000);
const NO_EDGES = -23.599651524135428;
const TEN_CASES = '#/network?data=cooper-herskovits&panel=search';

/** @param {Page} page */
const proposal = (page) => page.locator('.search .graph[role=img]');
/** @param {Page} page */
const order = (page) => page.locator('.search-order button');

test('a proposal changes the drawing only when accepted, as one undo step', async ({ page }) => {
  await open(page, '#/network?data=coronary&score=bdeu');
  const before = await value(page, 'score');
  await page.getByTestId('open-search').click();
  await expect(page.getByTestId('search-score')).toHaveCount(0);
  await page.getByTestId('search-exact').click();
  await expectValue(page, 'search-score', -6730.55014699149);
  await expect(page.locator('.search-summary')).toContainText('Proven best');
  expect(await value(page, 'search-ms')).toBeGreaterThanOrEqual(0);
  expect(await value(page, 'score')).toBe(before);

  await page.getByTestId('search-accept').click();
  await expectValue(page, 'score', -6730.55014699149);
  await page.keyboard.press('Control+z');
  await expectValue(page, 'score', before);
});

test('hill climbing steps by key, and says why it stops', async ({ page }) => {
  await open(page, `${TEN_CASES}&score=bdeu`);
  await page.keyboard.press('ArrowRight');
  await expect(proposal(page)).toHaveAttribute('aria-label', 'x2 → x3');
  await expect(page.locator('.search table')).toContainText('Best of 6 moves');
  await expect(page.locator('.search tbody th').nth(1)).toHaveText('Add x3 → x2 tie');
  await expect(page.getByTestId('search-score')).toHaveCount(0);
  await expect(page).toHaveURL(/search=hill-climb&search-step=1/);
  await expectAccessible(page);

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.search-verdict')).toContainText('no single move improves the score');
  await expectValue(page, 'search-score', -21.281537111877718);
  await page.keyboard.press('ArrowLeft');
  await expect(page.locator('.search-stepper')).toContainText('Step 2 of 3');
});

test('the figures follow the language and the theme', async ({ page }) => {
  await open(page, `${TEN_CASES}&search=hill-climb&lang=en`);
  const pixels = () =>
    page
      .locator('.search canvas')
      .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
  await value(page, 'search-score');
  await nextFrame(page);
  const light = await pixels();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(pixels).not.toBe(light);
  await page.locator('.site-header select').selectOption('ja');
  await expect(page.locator('.search table')).toContainText('増分');
});

test('a link opens a step, and Play runs on to the end', async ({ page }) => {
  await open(page, `${TEN_CASES}&search=k2&search-step=1`);
  await expect(proposal(page)).toHaveAttribute('aria-label', 'x1 → x2');
  await page.getByTestId('search-play').click();
  await expectValue(page, 'search-score', CHAIN);
  await expect(page.getByTestId('search-play')).toHaveText('Play');
});

test("K2's order changes by dragging and by keyboard", async ({ page }) => {
  await open(page, `${TEN_CASES}&search=k2`);
  await order(page).nth(2).dragTo(order(page).nth(0));
  await expect(order(page)).toHaveText(['x3', 'x1', 'x2']);
  await order(page).nth(1).press('Enter');
  await order(page).nth(2).press('Enter');
  await expect(order(page)).toHaveText(['x3', 'x2', 'x1']);
  await expectValue(page, 'search-score', REVERSED_CHAIN);
});

test('a constraint binds the search and the editor, and a conflict is named', async ({ page }) => {
  await open(page, `${TEN_CASES}&search=exact`);
  await expectValue(page, 'search-score', REVERSED_CHAIN);
  await page.locator('.search > details > summary').click();
  await page.getByTestId('search-impose').click();
  await expect(page.locator('.search-rules')).toHaveText('x1 → x2 is required');
  await expectValue(page, 'search-score', CHAIN);

  await page.getByLabel('Kind of constraint').selectOption('Has no children');
  await page.getByTestId('search-impose').click();
  await expect(page.getByTestId('message')).toContainText('require the edge x1 → x2');
  await expectAccessible(page);
  await page.locator('[data-testid=node][data-name=x1]').click();
  await page.locator('[data-testid=node][data-name=x2]').click();
  await expect(page.getByTestId('message')).toContainText('require the edge x1 → x2');

  await page.getByRole('button', { name: 'Remove the constraint' }).click();
  await expectValue(page, 'search-score', REVERSED_CHAIN);
});

test('a cap on parents is set and lifted from its menu', async ({ page }) => {
  await open(page, `${TEN_CASES}&search=harder`);
  await page.locator('.search > details > summary').click();
  await page.getByLabel('Cap on parents').selectOption('0');
  await expectValue(page, 'search-score', NO_EDGES);
  await page.getByLabel('Cap on parents').selectOption('None');
  await expectValue(page, 'search-score', REVERSED_CHAIN);
});

test('a long search shows progress and is cancelled, and another then runs', async ({ page }) => {
  await open(page, '#/network?data=lizards&score=bdeu');
  await importTable(page, syntheticTable({ rows: 100_000, variables: 16, states: 3 }));
  await page.getByTestId('open-search').click();
  await page.getByTestId('search-exact').click();
  await expect(page.locator('.search progress')).toHaveAttribute('value', /\d/);
  await expectAccessible(page);
  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent('close')));
  await page.getByTestId('search-cancel').click();
  await expect(page.locator('.search progress')).toHaveCount(0);
  await ended;

  await page.getByTestId('search-hill-climb').click();
  const found = await value(page, 'search-score');
  expect(found).toBeGreaterThan(await value(page, 'score'));
  await page.getByTestId('search-accept').click();
  await expectValue(page, 'score', found, 0);
});

test('past 16 variables, exact search refuses and offers the others', async ({ page }) => {
  await open(page, '#/network?data=lizards');
  await importTable(page, syntheticTable({ rows: 300, variables: 17, states: 2 }));
  await page.getByTestId('open-search').click();
  await page.getByTestId('search-exact').click();
  await expect(page.getByTestId('message')).toContainText('at most 16 variables, and this data has 17');
  await page.locator('.search-result').getByRole('button', { name: 'Search harder' }).click();
  expect(await value(page, 'search-score')).toBeGreaterThan(await value(page, 'score'));
  await expect(page.getByTestId('message')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger drags the order, and nothing scrolls sideways', async ({ page }) => {
    await open(page, '#/network?data=coronary&panel=search&search=k2&forbid=Smoking->Family&lang=ja');
    await value(page, 'search-score');
    await order(page).nth(1).scrollIntoViewIfNeeded();
    const touch = await page.context().newCDPSession(page);
    for (const [type, place] of /** @type {const} */ ([
      ['touchStart', 0],
      ['touchMove', 1],
    ])) {
      const box = await order(page).nth(place).boundingBox();
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [{ x: Number(box?.x) + 20, y: Number(box?.y) + 10 }],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(order(page).nth(1)).toHaveText('Smoking');
    await page.locator('.search > details > summary').tap();
    expect((await overflow(page)).x).toBe(0);
  });
});
