import { PHONE, expect, expectValue, nextFrame, open, test, value } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

const CHAIN = '#/network?graph=x1->x2,x2->x3';
// Cooper and Herskovits's fractions.
const CHAIN_SCORE = -Math.log(449_064_000);
const OPENING_SCORE = -Math.log(2772 * 900 * 2310);

/** @param {Page} page @param {string} name */
const node = (page, name) => page.locator(`[data-testid=node][data-name="${name}"]`);
/** @param {Page} page @param {string} name */
const edge = (page, name) => page.locator('.editor').getByRole('button', { name, exact: true });

/** @param {import('@playwright/test').Locator} locator */
async function centre(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('not on screen');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @typedef {{ x: number, y: number }} Point */

/** @param {Page} page @param {Point} from @param {Point} to */
async function mouseDrag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}

/** @param {Page} page @param {Point} from @param {Point} to */
async function touchDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const point = { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('two clicks give the chain of the 1992 paper', async ({ page }) => {
  await open(page, '#/network');
  await expectValue(page, 'score', OPENING_SCORE);
  await expectValue(page, 'rows', 10);
  await node(page, 'x2').click();
  await node(page, 'x3').hover();
  await expect(page.locator('.edge.preview')).toHaveText('+2.55');
  await node(page, 'x3').click();
  await expectValue(page, 'score', CHAIN_SCORE);
  await expect(page.locator('.score-card')).toContainText('P(D | G) = 2.23e-9');
  await expect(page.locator('.verdict')).toContainText('Bayes factor 12.8');
  await expect(page.locator('.families .changed')).toContainText('x3 | x2');
  await expect(page).toHaveURL(/graph=x1-%3Ex2,x2-%3Ex3/);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectValue(page, 'score', OPENING_SCORE);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await page.keyboard.press('Control+y');
  await expectValue(page, 'score', CHAIN_SCORE);
});

test('a cycle is refused, lit up and explained', async ({ page }) => {
  await open(page, CHAIN);
  await node(page, 'x3').click();
  await node(page, 'x1').click();
  await expect(page.getByTestId('message')).toContainText('x1 → x2 → x3 → x1');
  await expect(page.locator('.editor .edge.extra')).toHaveCount(3);
  await expectValue(page, 'score', CHAIN_SCORE);
});

for (const [device, drag] of /** @type {const} */ ([
  ['mouse', mouseDrag],
  ['touch', touchDrag],
])) {
  test.describe(device, () => {
    if (device === 'touch') test.use(PHONE);

    test('drags edges and nodes, and reverses and removes an edge', async ({ page }) => {
      /** @param {Point} point */
      const press = ({ x, y }) => (device === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
      await open(page, '#/network');
      await drag(page, await centre(node(page, 'x2')), await centre(node(page, 'x3')));
      await expectValue(page, 'score', CHAIN_SCORE);

      const from = await centre(node(page, 'x2'));
      const to = { x: from.x + 70, y: from.y + 25 };
      await drag(page, from, to);
      await expect(page).toHaveURL(/at=x2:/);
      const landed = await centre(node(page, 'x2'));
      expect(Math.hypot(landed.x - to.x, landed.y - to.y)).toBeLessThan(4);

      await press(await centre(edge(page, 'x1 → x2')));
      await press(await centre(page.getByRole('button', { name: /^Reverse/ })));
      await press(await centre(edge(page, 'x2 → x1')));
      await press(await centre(page.getByRole('button', { name: /^Remove/ })));
      await expect(page).toHaveURL(/graph=x2-%3Ex3&/);
      await page.getByRole('button', { name: 'Tidy' }).click();
      await expect(page).toHaveURL(/at=tidy/);
    });
  });
}

test('the keyboard alone edits the graph', async ({ page }) => {
  await open(page, '#/network');
  await node(page, 'x2').focus();
  for (const key of ['Enter', 'Tab', 'Space']) await page.keyboard.press(key);
  await expectValue(page, 'score', CHAIN_SCORE);
  await page.keyboard.press('ArrowUp');
  await expect(page).toHaveURL(/at=x3:/);
  await node(page, 'x1').focus();
  for (const key of ['Shift+Tab', 'Shift+Tab', 'r']) await page.keyboard.press(key);
  await expect(node(page, 'x1')).toBeFocused();
  await edge(page, 'x2 → x1').focus();
  await page.keyboard.press('Delete');
  await expect(page).toHaveURL(/graph=x2-%3Ex3&/);
});

test('a large graph zooms and pans', async ({ page }) => {
  const variables = Array.from({ length: 37 }, (_, index) => `var=Variable${index}:a,b`).join('&');
  const graph = Array.from({ length: 36 }, (_, index) => `Variable${index >> 1}->Variable${index + 1}`);
  await open(page, `#/network?data=typed&${variables}&graph=${graph}`);
  const width = async () => Number((await node(page, 'Variable0').boundingBox())?.width);
  const before = await width();
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect((await width()) / before).toBeCloseTo(1.5, 1);
  const window = page.locator('.editor > .scroll');
  await expect.poll(() => window.evaluate((element) => element.scrollLeft)).toBeGreaterThan(50);
  const [left, box] = [await window.evaluate((element) => element.scrollLeft), await window.boundingBox()];
  const corner = { x: Number(box?.x) + 3, y: Number(box?.y) + 3 };
  await mouseDrag(page, corner, { x: corner.x + 40, y: corner.y });
  expect(await window.evaluate((element) => element.scrollLeft)).toBeCloseTo(left - 40, -1);
});

test('a row opens as a coin with the same evidence', async ({ page }) => {
  await open(page, `${CHAIN}&panel=family&node=x2`);
  await expect(page.locator('.panel')).toContainText('multiply to 1/900');
  await page
    .getByRole('button', { name: /^m = 4/ })
    .first()
    .click();
  await expect(page.locator('.cell-cases tbody th')).toHaveText(['2', '4', '7', '9']);
  await page.getByRole('button', { name: 'Open →' }).first().click();
  await expectValue(page, 'log-evidence', Math.log(1 / 30));
  await page.goBack();
  await expectValue(page, 'score', CHAIN_SCORE);
});

test('one α can be edited, and the score changes base without changing its value', async ({ page }) => {
  await open(page, `${CHAIN}&panel=family&node=x2`);
  await page.getByText('Edit α').click();
  await page.getByRole('button', { name: 'Use BD' }).click();
  await page.getByRole('textbox', { name: 'α(x2 = present | x1 = present)' }).fill('3');
  const edited = CHAIN_SCORE + Math.log((3 / 56) * 30);
  await expectValue(page, 'score', edited);
  await page.getByTestId('open-compare').click();
  await page.getByRole('button', { name: 'log₁₀' }).click();
  await expect(page.getByTestId('score')).toHaveText('−8.45');
  await expectValue(page, 'score', edited);
});

test('the replay follows the clicker, and ends at the score in any order', async ({ page }) => {
  await open(page, `${CHAIN}&panel=cases`);
  await page.keyboard.press('ArrowRight');
  await expectValue(page, 'replay-product', Math.log(1 / 8 / 9));
  await expect(page.locator('.node-step .lit')).toHaveCount(3);
  await page.getByRole('button', { name: 'Shuffle' }).click();
  await page.getByRole('slider', { name: 'Cases used' }).fill('9');
  await page.getByRole('button', { name: 'Play' }).click();
  await expectValue(page, 'replay-product', CHAIN_SCORE);
  await expectValue(page, 'replay-formula', CHAIN_SCORE);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
});

test('the matrix toggles edges, and pinned graphs show their ties', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2&panel=edges');
  await page.locator('.matrix .best').first().click();
  await expectValue(page, 'score', CHAIN_SCORE);
  await page.getByTestId('open-compare').click();
  await page.getByRole('button', { name: 'Pin this graph' }).click();
  await node(page, 'x2').click();
  await node(page, 'x1').click();
  await expect(page.locator('.standings tbody tr').first().locator('td').nth(1)).toContainText('tied best');
});

test('all graphs are ranked, and a posterior is never shown for another prior', async ({ page }) => {
  await open(page, CHAIN);
  await page.getByTestId('open-all-graphs').click();
  await page.getByTestId('open-all-graphs').click();
  await expectValue(page, 'graph-posterior', Math.exp(CHAIN_SCORE + 17.701960895818573));
  await expect(page.locator('.classes .thumbnail')).toHaveCount(25);
  await page.locator('.classes .thumbnail').first().click();
  await expectValue(page, 'score', -Math.log(436_590_000));

  const straightAfter = await page.getByRole('combobox', { name: 'Score' }).evaluate(async (menu) => {
    Reflect.set(menu, 'value', 'bdeu');
    menu.dispatchEvent(new Event('change', { bubbles: true }));
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    return document.querySelector('[data-testid=graph-posterior]')?.hasAttribute('data-value');
  });
  expect(straightAfter).toBe(false);
  expect(await value(page, 'graph-posterior')).toBeCloseTo(
    Math.exp(-21.281537111877718 + 19.23531487036759),
    9,
  );
});

test('scores without a prior give differences, and no Bayes factor or posterior', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2&score=bic&panel=all-graphs');
  await node(page, 'x2').click();
  await node(page, 'x3').click();
  await expectValue(page, 'score', -20.193970891157385);
  await expect(page.locator('.score-card')).not.toContainText(/Bayes factor|P\(D/);
  await expect(page.getByTestId('graph-posterior')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Use BDeu' })).toBeVisible();
});

for (const [name, options] of Object.entries({
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: PHONE,
})) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    for (const [link, pages, range] of /** @type {const} */ ([
      // There are 543 graphs on four nodes.
      ['graph=Class->Age,Sex->Age&panel=all-graphs', 22, '526–543 of 543'],
      ['graph=Class->Survived,Sex->Survived,Age->Survived&panel=family&node=Survived', 2, '9–16 of 16'],
    ])) {
      test(`the pager stays under the pointer up to ${range}`, async ({ page }) => {
        await open(page, `#/network?data=titanic&${link}`);
        const next = page.getByRole('button', { name: 'Next page' });
        await next.evaluate((button) => button.scrollIntoView({ block: 'center' }));
        const [{ x, y }, score] = [await centre(next), await value(page, 'score')];
        for (let turn = 1; turn < pages; turn++) {
          await page.mouse.click(x, y);
          await nextFrame(page);
          const now = await centre(next);
          expect(Math.hypot(now.x - x, now.y - y), `turn ${turn}`).toBeLessThan(2);
        }
        await expect(page.getByText(range)).toBeVisible();
        await expectValue(page, 'score', score);
      });
    }
  });
}
