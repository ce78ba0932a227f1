// Double clicks, failed downloads, a crashed worker, and a save that the browser ignores.

import { settled } from './support/screens.js';
import {
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  follow,
  overflow,
  nextFrame,
  open,
  test,
  value,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('@playwright/test').Locator} Locator */

const SMALL_FILE = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('A,B\ny,n\nn,n\ny,y\n') };
const WORKER = '**/worker_loader.js';
/** Over all 25 graphs on the ten cases under K2, in 50-digit arithmetic. */
const [BEST_SCORE, LN_SUM] = [-19.89450509755762, -17.701960895818573];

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
      await page.getByTestId('data-file').setInputFiles(SMALL_FILE);
      await page.evaluate(() =>
        document.body.addEventListener('click', () => (document.body.dataset.clicks += '+'), true),
      );
      await expect(page.getByTestId('import-accept')).toBeEnabled();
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

/**
 * Refuses some files while `act` runs, checks what the page says, and tries again with them back.
 * @param {Page} page
 * @param {string} files
 * @param {() => Promise<unknown>} act
 * @param {string} [body] What answers in their place, with status 200.
 */
async function failAndRetry(page, files, act, body) {
  await page
    .context()
    .route(files, (route) => (body === undefined ? route.abort() : route.fulfill({ body })));
  await act();
  await expect(page.getByTestId('message')).toContainText('could not be downloaded');
  await expect(page.getByTestId('retry')).toBeInViewport();
  await expect(page.locator('.pending:visible')).toHaveCount(0);
  await page.context().unroute(files);
  await page.getByTestId('retry').click();
  await expect(page.getByTestId('message')).toHaveCount(0);
}

test.describe('after a failed download, a retry', () => {
  for (const file of ['worker_loader.js', 'worker.js', 'worker_bg.wasm', 'panels.en.json']) {
    test(`of ${file} gives All graphs its number`, async ({ page }) => {
      await open(page, '#/network?graph=x1->x2,x2->x3');
      await failAndRetry(page, `**/${file}`, () => page.getByTestId('open-all-graphs').click());
      await expectValue(page, 'graph-posterior', Math.exp(-Math.log(449_064_000) - LN_SUM));
    });
  }

  for (const [file, link, wanted] of [
    ['quiz.en.json', '#/challenges', 'main a[href^="#/challenges/"]'],
    ['lessons.en.json', '#/lessons/coin', '.lesson-bar'],
    ['coin.en.html', '#/lessons/coin', 'main math'],
    ['network.css', '#/network', '.network-lab'],
    ['split_network_lab.wasm', '#/network?data=titanic', '[data-testid=rows][data-value="2201"]'],
    ['site.ja.json', '#/coin?lang=ja', 'html[lang=ja]'],
  ]) {
    test(`of ${file} fills ${link}`, async ({ page }) => {
      await open(page);
      await failAndRetry(page, `**/${file}`, () => follow(page, link));
      await expect(page.locator(wanted).first()).toBeVisible();
    });
  }

  for (const [file, body] of [
    ['coin.en.html', '<html>portal</html>'],
    ['coin.en.html', '<section class="opening">portal</section>'],
    ['coin.en.html', ''],
    ['lessons.en.json', '<html>portal</html>'],
    ['lessons.en.json', '{"portal":"sign in"}'],
  ]) {
    test(`of ${file} that a sign-in page answered with '${body}' fills the lesson`, async ({ page }) => {
      await open(page);
      const act = async () => {
        await follow(page, '#/lessons/coin');
        await expect(page.getByTestId('retry')).toBeVisible();
        await expect(page.locator('body')).not.toContainText('portal');
      };
      await failAndRetry(page, `**/${file}`, act, body);
      await expect(page.locator('main math').first()).toBeVisible();
    });
  }

  test('works on the first page too', async ({ page }) => {
    await failAndRetry(page, '**/quiz.en.json', () => open(page, '#/practice'));
    await expect(page.getByTestId('practice-check')).toBeVisible();
  });

  test('can be reached inside a dialog', async ({ page }) => {
    await open(page);
    await failAndRetry(page, WORKER, () => page.getByTestId('share').click());
    await expect(page.getByTestId('share-qr')).toBeVisible();
  });

  test('finishes a search, an import and a save', async ({ page }) => {
    await failAndRetry(page, WORKER, () => open(page, '#/network?panel=search&search=exact'));
    await expect(page.getByTestId('search-score')).toBeVisible();

    await failAndRetry(page, WORKER, async () => {
      await open(page, '#/network?panel=data');
      await page.getByTestId('data-file').setInputFiles(SMALL_FILE);
    });
    await page.getByTestId('import-accept').click();
    await expectValue(page, 'rows', 3);

    const saved = page.waitForEvent('download');
    await failAndRetry(page, WORKER, async () => {
      // The import's worker would serve the save too.
      await page.reload();
      await button(page, /CSV/).click();
    });
    expect((await saved).suggestedFilename()).toMatch(/\.csv$/);
  });

  test('saves the figure, though the browser remembers a failed import', async ({ page }) => {
    await open(page, '#/network');
    const saved = page.waitForEvent('download');
    await failAndRetry(page, '**/figure.js*', () => saveFigure(page, 'SVG'));
    expect((await saved).suggestedFilename()).toBe('bayes-lab-graph.svg');
  });

  test('that fails again says so again, and the message goes with what it was about', async ({ page }) => {
    await page.context().route(WORKER, (route) => route.abort());
    await page.route('**/quiz.en.json', (route) => route.abort());
    await open(page, '#/network?panel=all-graphs');
    await page.getByTestId('retry').click();
    await expect(button(page, 'Reload the page')).toBeVisible();
    await expectAccessible(page);
    await page.getByTestId('open-family').click();
    await expect(page.getByTestId('message')).toHaveCount(0);
    await follow(page, '#/challenges');
    await expect(page.getByTestId('retry')).toBeVisible();
    await follow(page, '#/lessons');
    await expect(page.getByTestId('message')).toHaveCount(0);
  });
});

test('a search whose worker crashes can be tried again, or given up', async ({ page }) => {
  const crashing = "postMessage(new Uint8Array()); onmessage = () => { throw new Error('on purpose'); };";
  await page
    .context()
    .route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: crashing }));
  await open(page, '#/network?panel=search&search=exact');
  await expect(page.getByTestId('message')).toContainText('calculation stopped');
  await page.getByTestId('message').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByTestId('search-cancel')).toHaveCount(0);
  await page.getByTestId('search-exact').click();
  await expect(page.getByTestId('message')).toContainText('calculation stopped');
  await page.context().unroute(WORKER);
  await page.getByTestId('retry').click();
  await expectValue(page, 'search-score', BEST_SCORE);
});

test("the panels' strings are asked for without waiting for their code", async ({ page }) => {
  await open(page, '#/network');
  await page.route('**/*.wasm', () => {});
  await Promise.all([page.waitForRequest('**/panels.en.json'), page.getByTestId('open-family').click()]);
});

test.describe('only Play starts playing', () => {
  test.beforeEach(({ page }) => page.clock.install());

  test('the replay, after Next has reached the end', async ({ page }) => {
    await open(page, '#/network?panel=cases&case=8');
    await button(page, 'Play').click();
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    await page.clock.runFor(3000);
    await expect(page.locator('.replay-controls')).toContainText('9 / 10');
    await button(page, 'Play').click();
    await page.clock.runFor(3000);
    await expect(page.locator('.replay-controls')).toContainText('10 / 10');
    await button(page, 'Play').click();
    await expect(button(page, 'Pause')).toBeVisible();
    await page.getByLabel('Data set').selectOption('titanic');
    await expect(button(page, 'Play')).toBeVisible();
  });

  test('a search, after its panel was closed', async ({ page }) => {
    await open(page, '#/network?data=titanic&panel=search');
    await page.getByTestId('search-play').click();
    await expect(page.getByTestId('search-play')).toHaveText('Pause');
    await page.getByTestId('open-family').click();
    await page.getByTestId('open-search').click();
    await settled(page);
    await expect(page.getByTestId('search-play')).toHaveText('Play');
  });
});

/**
 * @param {Page} page
 * @param {string} format
 */
async function saveFigure(page, format) {
  await page.locator('.export summary').first().click();
  await button(page, format).click();
}

test.describe("in an app's browser that ignores downloads", () => {
  test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  test.beforeEach(({ page }) => page.addInitScript(() => (HTMLAnchorElement.prototype.click = () => {})));

  test('a figure is shown as a picture, and can be sent to another app', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async (data) =>
        void (document.title = `${data?.files?.[0].name} ${data?.files?.[0].type}`);
    });
    await open(page, '#/network');
    await saveFigure(page, 'PNG');
    await page.getByTestId('not-saved').click();
    const picture = page.getByRole('dialog').getByRole('img', { name: 'bayes-lab-graph.png' });
    await expect(picture).toHaveAttribute('src', /^data:image\/png/);
    await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
    await expectAccessible(page);
    expect((await overflow(page)).x).toBe(0);
    await button(page, 'Send to another app…').click();
    await expect(page).toHaveTitle('bayes-lab-graph.png image/png');
  });

  test('a table and the address can be copied', async ({ page }) => {
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await open(page, '#/network?panel=data');
    await button(page, /CSV/).click();
    await page.getByTestId('not-saved').click();
    await button(page, 'Copy the file’s text').click();
    await expect.poll(copied).toMatch(/^x1,x2,x3\s+present,absent,absent/);
    await button(page, 'Copy the address').click();
    await expect.poll(copied).toBe(page.url());
  });
});
