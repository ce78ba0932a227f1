// What shows before the wasm runs, and when it cannot.

import { expect, expectAccessible, expectValue, open, started, test } from './support/test.js';

const WASM = '**/bayes-lab_bg.wasm';

const WORDS = {
  'en-GB': {
    welcome: 'Each flip of a coin',
    crashed: 'has stopped',
    unsupported: 'needs JavaScript and WebAssembly',
  },
  'ja-JP': {
    welcome: 'コインを投げるたびに',
    crashed: '動作が止まりました',
    unsupported: 'WebAssembly が必要です',
  },
  'zh-CN': { welcome: '每抛一次硬币', crashed: '停止运行', unsupported: '需要 JavaScript 和 WebAssembly' },
};

/** @param {import('@playwright/test').Page} page */
const crash = (page) => page.evaluate(() => dispatchEvent(new Event('bayes-lab-crash')));

for (const [locale, words] of Object.entries(WORDS)) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a welcome is painted before the wasm arrives, in the reader's language only", async ({ page }) => {
      await page.route(WASM, () => {});
      await page.goto('./', { waitUntil: 'domcontentloaded' });
      for (const { welcome } of Object.values(WORDS)) {
        await expect(page.getByText(welcome)).toBeVisible({ visible: welcome === words.welcome });
      }
      await expect(page.getByTestId('message')).toHaveCount(0);
    });

    test('a browser without wasm is told so', async ({ page }) => {
      await page.addInitScript(() => Reflect.deleteProperty(window, 'WebAssembly'));
      await page.goto('./');
      await expect(page.getByTestId('message').getByText(words.unsupported)).toBeVisible();
    });

    test('a crash shows a sentence, and a reload returns to the state', async ({ page }) => {
      await open(page, '#/coin?a=2&flips=HH');
      await crash(page);
      await expect(page.getByTestId('message').getByText(words.crashed)).toBeVisible();
      await expectAccessible(page);
      await Promise.all([page.waitForEvent('load'), page.locator('#reload').click()]);
      await expectValue(page, 'posterior-a', 4);
      await expect(page.getByTestId('message')).toHaveCount(0);
    });
  });
}

test("a link's language comes before the browser's", async ({ page }) => {
  await page.route(WASM, () => {});
  await page.goto('./#/coin?a=2&lang=zh', { waitUntil: 'domcontentloaded' });
  await expect(page.getByText(WORDS['zh-CN'].welcome)).toBeVisible();
});

for (const { browser, stored = '', link = '', withHant = false, expected } of [
  { browser: ['zh-TW'], expected: 'zh' },
  { browser: ['zh-HK', 'en'], expected: 'zh' },
  { browser: ['zh-TW'], withHant: true, expected: 'zh-Hant' },
  { browser: ['zh-HK'], withHant: true, expected: 'zh-Hant' },
  { browser: ['zh-CN'], withHant: true, expected: 'zh' },
  { browser: ['zh-Hans-HK'], withHant: true, expected: 'zh' },
  { browser: ['zh-CN'], link: 'zh-hant', withHant: true, expected: 'zh-Hant' },
  { browser: ['fr', 'not a tag', 'ja-JP', 'en'], expected: 'ja' },
  { browser: ['fr'], expected: 'en' },
  { browser: ['zh-CN'], stored: 'ja', link: 'xx', expected: 'ja' },
  { browser: ['zh-CN'], stored: 'ja', link: 'en', expected: 'en' },
]) {
  test(`${JSON.stringify({ browser, stored, link, withHant })} chooses ${expected}`, async ({ page }) => {
    const offered = `en:en ja:ja zh:zh-Hans${withHant ? ' zh-Hant:zh-Hant' : ''}`;
    await page.route(WASM, () => {});
    await page.route('**/', async (route) => {
      const index = await (await route.fetch()).text();
      const body = index.replace(/data-languages="[^"]*"/, `data-languages="${offered}"`);
      await route.fulfill({ contentType: 'text/html', body });
    });
    await page.addInitScript(
      ({ browser, stored }) => {
        Object.defineProperty(navigator, 'languages', { value: browser });
        localStorage.setItem(`bayes-lab:${location.pathname}:language`, stored);
      },
      { browser, stored },
    );
    await page.goto(`./#/coin?lang=${link}`, { waitUntil: 'domcontentloaded' });
    await expect(page.locator('html')).toHaveAttribute('data-language', expected);
  });
}

test('a string that no bundle has shows as its key, and is a fault', async ({ page, faults }) => {
  await page.route('**/site.en.json', async (route) => {
    const json = await (await route.fetch()).json();
    delete json['app.lessons'];
    await route.fulfill({ json });
  });
  await open(page, '#/coin');
  await expect(page.getByRole('link', { name: 'app.lessons' })).toBeVisible();
  await page.close();
  expect(new Set(faults.splice(0))).toEqual(new Set(['no loaded bundle has the string app.lessons']));
});

test('starting afresh after a crash drops the link and the labs that the tab kept', async ({ page }) => {
  await open(page, '#/network?data=titanic');
  await crash(page);
  await Promise.all([page.waitForEvent('load'), page.locator('#afresh').click()]);
  await started(page);
  await page.locator('nav a[href="#/network"]').click();
  await expectValue(page, 'rows', 10);
});

test('wasm that the browser cannot compile is named as unsupported', async ({ page }) => {
  await page.route(WASM, (route) =>
    route.fulfill({ contentType: 'application/wasm', body: '\0asm\x09\0\0\0' }),
  );
  await page.goto('./');
  await expect(page.getByText(WORDS['en-GB'].unsupported)).toBeVisible();
});

for (const file of [WASM, '**/bayes-lab.js', '**/site.en.json', '**/boot.js', '**/site.css']) {
  test(`a failed download of ${file} is named as such`, async ({ page }) => {
    await page.route(file, (route) => route.fulfill({ status: 404 }));
    await page.goto('./');
    await expect(page.getByText('could not be downloaded')).toBeVisible();
  });
}

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the sentence shows in every language', async ({ page }) => {
    await page.goto('./');
    for (const { unsupported } of Object.values(WORDS))
      await expect(page.getByText(unsupported)).toBeVisible();
  });
});
