import { PHONE, expect, expectValue, follow, open, started, test } from './support/test.js';

test('switching labs and languages, going back and reloading lose nothing', async ({ page }) => {
  await open(page, '#/coin?a=2&b=3&flips=HHT');
  await page.getByTestId('add-head').click();
  await page.getByRole('link', { name: 'Network' }).click();
  await page.getByRole('combobox', { name: 'Data set' }).selectOption('titanic');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('ja');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  await expect(page).toHaveURL(/data=titanic.*lang=ja/);
  await page.reload();
  await started(page);
  await expectValue(page, 'rows', 2201);
  await page.getByRole('link', { name: 'コイン' }).click();
  await expectValue(page, 'posterior-a', 5);
  await page.goBack();
  await expectValue(page, 'rows', 2201);
  await page.goForward();
  await expectValue(page, 'posterior-b', 4);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a bad link is explained in Chinese, over a page that works', async ({ page }) => {
    await open(page, '#/network?data=lizards&score=bdeu&ess=<b>-1');
    await expect(page.getByTestId('message')).toContainText(/ess=<b>-1.*应为 0.001 到 1,000,000/);
    await expectValue(page, 'rows', 409);
    await follow(page, '#/network?data=titanic');
    await expectValue(page, 'rows', 2201);
    await expect(page.getByTestId('message')).toHaveCount(0);
  });
});

test('a typed number keeps its text, reads full width, and names a bad value', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2,x2->x3&score=bdeu');
  const ess = page.getByRole('textbox', { name: 'ess' });
  await ess.clear();
  await ess.pressSequentially('0.');
  await expect(ess).toHaveValue('0.');
  await expect(page.getByTestId('message')).toContainText('ess cannot be “0.”');
  await expectValue(page, 'score', -21.281537111877718);

  await ess.clear();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', { text: '１０', selectionStart: 2, selectionEnd: 2 });
  await expect(page.getByTestId('message')).toHaveCount(0);
  await session.send('Input.insertText', { text: '１０' });
  await ess.blur();
  await expectValue(page, 'score', -19.653412876524126);
  await expect(ess).toHaveValue('10');
});

test('the address keeps up with a long drag without passing Safari’s limit', async ({ page }) => {
  await open(page, '#/network?score=bdeu');
  const writes = await page.getByRole('slider', { name: 'ess' }).evaluate(async (slider) => {
    let writes = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...details) => {
      writes++;
      replace(...details);
    };
    const start = performance.now();
    for (let position = 0; position <= 66; position++) {
      Reflect.set(slider, 'value', position);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((done) => setTimeout(done, 5));
    }
    return writes / (1 + (performance.now() - start) / 100);
  });
  expect(writes).toBeLessThan(1);
  await expect(page).toHaveURL(/ess=10$/);
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a part that fails to download says so, and can be tried again', async ({ page }) => {
    await open(page, '#/network');
    await page.route('**/*.wasm', (route) => route.abort());
    await page.getByTestId('open-family').click();
    await expect(page.getByTestId('message')).toContainText('could not be downloaded');
    await page.unroute('**/*.wasm');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.panel')).toContainText('1/900');
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link to a panel opens with that panel in view', async ({ page }) => {
    await open(page, '#/network?panel=family');
    await expect(page.locator('.panel')).toBeInViewport();
  });

  test('pressing Add again and again in one place adds a case each time', async ({ page }) => {
    await open(page, '#/network?panel=data');
    await page.getByRole('button', { name: 'Type a new table' }).click();
    const add = page.getByRole('button', { name: 'Add', exact: true });
    await add.scrollIntoViewIfNeeded();
    const box = await add.boundingBox();
    for (const cases of [1, 2, 3]) {
      await page.touchscreen.tap(Number(box?.x) + 12, Number(box?.y) + 12);
      await expectValue(page, 'rows', cases);
    }
  });
});

test('a clicker stops at the last flip', async ({ page }) => {
  await open(page, '#/coin?flips=HHH&n=2&panel=evidence&view=projector');
  for (let press = 0; press < 3; press++) await page.keyboard.press('PageDown');
  await expectValue(page, 'predictive', 4 / 5);
  await open(page, '#/coin?mu=1&draws=3&panel=time&view=projector');
  await page.keyboard.press('PageDown');
  await expectValue(page, 'predictive', 4 / 5);
});

test('a clicker doubles the cases of a sample', async ({ page }) => {
  await open(page, '#/network?data=sample&truth=sprinkler&cases=10&panel=sample&view=projector');
  await page.keyboard.press('PageDown');
  await expectValue(page, 'rows', 20);
});

for (const [panel, control] of [
  ['data', 'select[aria-label="Family of the new case"]'],
  ['family&node=Family', '.panel tbody tr:first-child td:last-child button'],
]) {
  test(`on a slow device, an old control of ${panel} cannot harm the data that replaced its own`, async ({
    page,
  }) => {
    await open(page, `#/network?data=coronary&panel=${panel}`);
    if (panel === 'data') await page.getByRole('button', { name: 'Edit a copy' }).click();
    const wasOld = await page.locator(control).evaluate(async (/** @type {HTMLElement} */ old) => {
      // Yew pauses by the clock, so it now pauses at every chance.
      const clock = Date.now;
      let now = clock();
      Date.now = () => (now += 100);
      const menu = /** @type {HTMLSelectElement} */ (document.querySelector('[aria-label="Data set"]'));
      menu.value = 'cooper-herskovits';
      menu.dispatchEvent(new Event('change', { bubbles: true }));
      for (let turn = 0; turn < 100; turn++) await Promise.resolve();
      const isStillThere = old.isConnected;
      for (const kind of ['change', 'click']) old.dispatchEvent(new MouseEvent(kind, { bubbles: true }));
      Date.now = clock;
      return isStillThere;
    });
    expect(wasOld).toBe(true);
    await expectValue(page, 'rows', 10);
    await expect(page).toHaveURL(/network.*cooper-herskovits/);
  });
}
