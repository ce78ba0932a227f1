import {
  test,
  expect,
  open,
  follow,
  nextFrame,
  expectValue,
  expectAccessible,
  overflow,
  PHONE,
  LANGUAGES,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

const LESSONS = ['coin', 'network', 'search'];

/**
 * @param {Page} page
 * @param {string} place
 */
async function read(page, place) {
  await open(page, `#/lessons/${place}`);
  await page.locator('.lesson [data-figure] > *').first().waitFor({ state: 'attached' });
  await nextFrame(page);
}

/**
 * @param {Page} page
 * @param {string} id
 */
const at = (page, id) => page.locator(`[id="at-${id}"]`);

/**
 * The places whose box is too small for what it holds, sideways or downward.
 * @param {Page} page
 * @param {string} selector
 */
function overflowing(page, selector) {
  return page.$$eval(selector, (boxes) =>
    boxes
      .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
      .map((box) => (box.closest('[id^=at-]') ?? box.querySelector('.current'))?.id),
  );
}

test('the index fetches no lesson and no font, and a lesson fetches only its own text', async ({ page }) => {
  /** @type {string[]} */
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/(?<=\/lessons\/)[\w.-]+$/) ?? [])));
  await open(page, '#/lessons?lang=zh');
  await expect(page.locator('.lesson-index > li')).toHaveCount(3);
  expect(fetched).toEqual([]);
  await page.getByRole('link', { name: '搜索图结构' }).click();
  await expect(page.locator('.lesson h1')).toHaveText('搜索图结构');
  expect(fetched.sort()).toEqual(['lesson-math.woff2', 'search.zh.html']);
});

test('a number that is no equation, or a place that is not there, is named', async ({ page }) => {
  await open(page, '#/lessons');
  await page.getByLabel('Go to equation').fill('3.9');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('message')).toContainText('3.9');
  await follow(page, '#/lessons/coin/%3Cb%3Enowhere');
  await expect(page.getByTestId('message')).toContainText('<b>nowhere');
  await expect(page.locator('.lesson h1')).toBeInViewport();
});

test("the switch puts the learner's numbers in, and a figure changes the lab", async ({ page }) => {
  await read(page, 'coin/3.15?a=2&b=0.5&flips=HHTH');
  const numbers = at(page, '3.15').locator('.numbers');
  await expect(numbers).toBeHidden();
  await page.getByLabel('Put my numbers in').check();
  await expect(numbers).toBeVisible();
  await expect(numbers).toHaveText('aˆ=3+2=5,bˆ=4−3+0.5=1.5');
  await at(page, 'figure-exponents').getByRole('button', { name: 'Add a tail' }).click();
  await expect(numbers).toHaveText('aˆ=3+2=5,bˆ=5−3+0.5=2.5');
  await expect(page).toHaveURL(/coin\/3\.15\?numbers=1&a=2&b=0\.5&flips=HHTHT$/);
  await page.getByLabel('Language').selectOption('ja');
  await expect(at(page, '3.15')).toContainText('指数');
  await expect(numbers).toHaveText('aˆ=3+2=5,bˆ=5−3+0.5=2.5');
  await expect(at(page, '3.15')).toBeInViewport();
  await page.locator('.lesson-bar button.quiet').click();
  await expectValue(page, 'posterior-b', 2.5);
});

test('a derivation is revealed a line at a time, by button or by key, or all at once', async ({ page }) => {
  await read(page, 'coin/logs');
  const [section, lines] = [at(page, 'logs'), at(page, 'logs').locator('.lesson-line:visible')];
  await expect(lines).toHaveCount(8);
  await section.getByRole('button', { name: 'One line at a time' }).click();
  await expect(lines).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(lines).toHaveCount(2);
  await page.keyboard.press('ArrowRight');
  await expect(lines).toHaveCount(3);
  await expect(page).toHaveURL(/coin\/first-const\?step=1/);
  await page.reload();
  await expect(lines).toHaveCount(3);
  await page.keyboard.press('ArrowLeft');
  await expect(lines).toHaveCount(2);
  await section.getByRole('button', { name: 'Show all' }).click();
  await expect(lines).toHaveCount(8);
});

test('another language keeps the line that the reader had scrolled to', async ({ page }) => {
  await read(page, 'network');
  await at(page, 'absorb').scrollIntoViewIfNeeded();
  await page.getByLabel('Language').evaluate((/** @type {HTMLSelectElement} */ menu) => {
    menu.value = 'zh';
    menu.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(at(page, 'absorb')).toContainText('吸收');
  await nextFrame(page);
  await expect(at(page, 'absorb')).toBeInViewport();
});

test('Back returns from a cited equation to the line that cited it', async ({ page }) => {
  await read(page, 'coin/3.17?numbers=1&a=3&b=1');
  await at(page, 'area-written-out').getByRole('link', { name: '(3.11)' }).click();
  await expect(at(page, '3.11').locator('.numbers')).toBeInViewport();
  await page.goBack();
  await expect(at(page, 'area-written-out')).toBeInViewport();
});

test('the figures show the area, the constant terms and the cancelling', async ({ page }) => {
  await read(page, 'coin/3.12?a=1&b=1&heads=7&tails=3');
  const area = at(page, 'figure-area');
  // 1/1320
  await expect(area.getByRole('img')).toHaveAccessibleName(/area under it is 0\.000758\.$/);
  await area.getByLabel('Divide by the area').check();
  await expect(area.getByRole('img')).toHaveAccessibleName(/area under it is 1\.$/);

  await at(page, 'figure-const').getByRole('slider').fill('0.2');
  // 7 ln 0.2, 3 ln 0.8, ln 1 and ln 1320
  await expect(at(page, 'figure-const').locator('.right')).toHaveText([
    '≈−11.27',
    '≈−0.67',
    '≈0.00',
    '≈7.19',
  ]);

  const cancel = at(page, 'figure-cancel');
  await expect(cancel.locator('.gone:visible')).toHaveCount(0);
  await cancel.getByRole('button', { name: 'Next stage' }).click();
  await expect(cancel.locator('.gone:visible')).toHaveText(['Γ(1)', 'Γ(1)']);
});

test('pointing at a symbol lights it in the graph, the table and the data', async ({ page }) => {
  await read(page, 'network/notation');
  const figure = at(page, 'figure-notation');
  await page.locator('[data-symbol=j]').hover();
  await expect(figure.locator('.node.lit')).toHaveText(['x1']);
  await expect(figure.locator('mark')).toHaveText(['j = 1: x1●', '4', '1', '●', '●', '●', '●', '●']);
  await page.locator('[data-symbol=χ]').press('Enter');
  await expect(figure.locator('.cases tr:last-child mark')).toHaveText(['1', '1', '1', '1']);
});

test("the replay runs beside the proof, and ends at the paper's figure", async ({ page }) => {
  await read(page, 'network/proved?case=9&numbers=1');
  const figure = at(page, 'figure-replay');
  await expect(figure).toBeInViewport();
  await figure.getByRole('button', { name: 'Next case' }).click();
  await expect(figure.locator('dd')).toHaveText([/× 20\/99$/, '1/449064000', '1/449064000']);
  await expect(at(page, 'proved').locator('[data-value-of] mn')).toHaveText(['1', '449064000']);
});

test('XOR stops the climb, until a step downhill', async ({ page }) => {
  await read(page, 'search/xor');
  const figure = at(page, 'figure-xor');
  await expect(figure).toContainText('−88.09. No single move');
  await figure.getByRole('button', { name: 'Step downhill anyway' }).click();
  await figure.getByRole('button', { name: 'Take the best move' }).click();
  await expect(figure).toContainText('−68.32');
  await expect(figure.getByRole('img')).toHaveAccessibleName('A → C, B → C');
});

test('every figure is drawn, and no formula or table is clipped', async ({ page }) => {
  for (const lesson of LESSONS) {
    await read(page, lesson);
    await expect(page.locator('[data-figure]:empty')).toHaveCount(0);
    expect(await overflowing(page, '.lesson .scroll')).toEqual([]);
  }
});

test('at the limits, every number is still a number', async ({ page }) => {
  for (const coin of ['a=0.001&b=0.001', 'a=0.001&b=1000000&heads=1000000', 'a=1000000&b=1000000&tails=9']) {
    await read(page, `coin?numbers=1&${coin}`);
    await expect(page.locator('[data-value-of]:empty')).toHaveCount(0);
    await expect(page.locator('.lesson')).not.toContainText(/NaN|inf\b|∞|—/);
    expect((await overflow(page)).x).toBe(0);
  }
});

test('a printed lesson has every line and no controls', async ({ page }) => {
  await read(page, 'coin/bayes?step=1');
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: 'print' });
  await expect(
    page.locator('.lesson-line:not(:visible), .term:not(:visible) math:not(:visible)'),
  ).toHaveCount(0);
  await expect(page.locator('main :is(button, input[type=range]):visible')).toHaveCount(0);
  expect(await overflowing(page, '.lesson .scroll')).toEqual([]);
});

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  for (const language of [...LANGUAGES, 'en&numbers=1']) {
    test(`a clicker shows every slide whole at ${width}×${height} in ${language}`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      const clipped = [];
      for (const lesson of LESSONS) {
        await read(page, `${lesson}?view=projector&lang=${language}`);
        const slides = await page.$$eval('.lesson :is(.lesson-line, figure)', (all) =>
          all.map(({ id }) => id),
        );
        const shown = new Set();
        for (let presses = 0; shown.size < slides.length && presses < 2 * slides.length; presses++) {
          shown.add(await page.$eval('.current', (slide) => slide.checkVisibility() && slide.id));
          clipped.push(...(await overflowing(page, 'html, .lesson, .lesson .scroll')));
          await page.keyboard.press('PageDown');
        }
        expect([...shown]).toEqual(slides);
      }
      expect(clipped).toEqual([]);
    });
  }
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, locale: 'ja' });

  test('a reader stuck at (3.17) types its number and sees why it holds', async ({ page }) => {
    await open(page, '#/lessons');
    await page.getByLabel('式番号へ移動').pressSequentially('３．１７');
    await expect(at(page, '3.17')).toBeInViewport({ ratio: 1 });
    await expect(at(page, '3.17')).toContainText('積分を計算する必要はありません');
    await expect(at(page, 'figure-integral')).toBeInViewport();
    expect(await overflowing(page, '[id="at-3.17"] .formula')).toEqual([]);
    await page.getByLabel('自分の数値を代入').tap();
    await page.getByLabel('C(s, t) を掛ける').tap();
    await expectAccessible(page);
  });

  test('a long formula scrolls in its own box', async ({ page }) => {
    await read(page, 'coin?numbers=1&a=123456.789&b=123456.789');
    expect(await overflowing(page, '.formula')).toContain('at-as-gammas');
    expect((await overflow(page)).x).toBe(0);
  });
});
