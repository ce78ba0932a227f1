// What this device keeps, and what a link or a workspace takes to another.

import {
  COMMUTE,
  NO_EDGE,
  RAIN_TO_LATE,
  bring,
  choose,
  downloaded,
  extendLink,
  press,
} from './support/tables.js';
import {
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  follow,
  open,
  overflow,
  started,
  test,
  value,
} from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/** @param {Page} page */
const studies = (page) => page.locator('.data-kept li');

/**
 * @param {Page} page
 * @param {string[]} names
 */
async function connect(page, ...names) {
  for (const name of names) await page.locator(`[data-testid=node][data-name="${name}"]`).press('Enter');
}

/** @param {Page} page */
async function commute(page) {
  await open(page, '#/network');
  await bring(page, COMMUTE);
  await connect(page, 'rain', 'late');
  await expect(studies(page)).toHaveText([/commute.csv.*7 cases · 1 edge · .*20\d\d/]);
}

/**
 * Closes the tab, with its history and session storage, and opens another.
 * @param {Page} page
 * @param {string} fragment
 */
async function restart(page, fragment) {
  const next = await page.context().newPage();
  await page.close();
  await open(next, fragment);
  return next;
}

/** @param {Page} page */
const address = (page) => new URL(page.url()).hash;

/**
 * Runs in the page: the site's IndexedDB store, as version 1 made it.
 * @param {Page} page
 * @param {[string, number[]][]} entries To be put there first.
 * @returns {Promise<unknown[]>} Its keys.
 */
function storage(page, entries = []) {
  return page.evaluate(async (entries) => {
    const opening = indexedDB.open(`bayes-lab:${location.pathname}:tables`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('tables');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('tables', 'readwrite').objectStore('tables');
    for (const [key, bytes] of entries) store.put(new Uint8Array(bytes), key);
    const keys = store.getAllKeys();
    await new Promise((done) => (store.transaction.oncomplete = done));
    return keys.result;
  }, entries);
}

for (const [length, shown] of /** @type {const} */ ([
  [30, /packed=/],
  [200, /state=too-large&kept=/],
])) {
  test(`a survey with headings of ${length} characters comes back with its searched graph`, async ({
    page,
  }) => {
    const heading = (/** @type {number} */ n) =>
      String.fromCharCode(...Array.from({ length }, (_, i) => 0x4e00 + (((n * length + i) * 7919) % 20_000)));
    const row = (/** @type {number} */ n) => Array(7).fill(n % 2 ? 'yes' : 'no');
    const rows = [
      Array.from({ length: 7 }, (_, n) => heading(n)),
      ...Array.from({ length: 20 }, (_, n) => row(n)),
    ];
    await open(page, '#/network');
    await bring(page, rows.join('\n'));
    await page.getByTestId('open-search').click();
    await page.getByTestId('search-hill-climb').click();
    const score = await value(page, 'search-score');
    await press(page, 'Use this graph');
    await expectValue(page, 'score', score);
    await page.getByTestId('open-data').click();
    await expect(studies(page)).toHaveText([/20 cases · (?!0 )/]);
    await expect(page).toHaveURL(shown);

    const reopened = await restart(page, address(page));
    await expectValue(reopened, 'score', score);
    const bare = await restart(reopened, '#/network');
    await bare.getByTestId('resume').click();
    await expectValue(bare, 'score', score);
    await expect(bare.getByTestId('resume')).toHaveCount(0);
  });
}

test('an address that names what another device keeps says so', async ({ page }) => {
  for (const kept of ['', '&kept=0123456789ab']) {
    await open(page, `#/network?state=too-large${kept}`);
    await expect(page.getByTestId('message')).toContainText('this device does not have it');
  }
});

test('each edit of an imported table can be returned to, and the study is listed once', async ({ page }) => {
  await commute(page);
  await press(page, 'Edit');
  await press(page, 'Delete row 1');
  await expect(studies(page)).toHaveText([/6 cases/]);
  const bookmark = address(page);
  await press(page, 'Delete row 1');
  await expect(studies(page)).toHaveText([/5 cases/]);
  const other = await restart(page, bookmark);
  await expectValue(other, 'rows', 6);
  await expect(studies(other)).toHaveText([/5 cases/]);
});

test('one study can be opened or deleted, and a typed one is spelled out again', async ({ page }) => {
  await commute(page);
  await press(page, 'Type a new table');
  await press(page, 'Add');
  await expect(studies(page)).toHaveCount(2);
  const later = await restart(page, '#/network?panel=data');
  await press(later, 'A, B');
  await expect(later).toHaveURL(/data=typed&var=A:0,1&var=B:0,1&cases=00/);
  await press(later, 'Delete “A, B”');
  await press(later, 'Delete');
  await expect(studies(later)).toHaveText([/^commute.csv/]);
  await expect(later).toHaveURL(/cooper-herskovits/);
  await press(later, 'commute.csv');
  await expectValue(later, 'score', RAIN_TO_LATE);
});

test('after a restart the reading can be changed, and a renamed column keeps its edge', async ({ page }) => {
  await commute(page);
  await expect.poll(() => storage(page)).toHaveLength(4);
  const later = await restart(page, address(page));
  await press(later, 'Change how it was read');
  await later.getByLabel('Name of column 1').fill('weather');
  await later.keyboard.press('Enter');
  await later.getByTestId('import-accept').click();
  await expect(later).toHaveURL(/graph=weather-%3Elate/);
  await expectValue(later, 'score', RAIN_TO_LATE);
  await expect(studies(later)).toHaveCount(1);
});

test('a table that version 1 stored is listed, and its link opens', async ({ page }) => {
  const record = Buffer.from(
    '\x01\x0bcommute.csv\x0cca90656708db\x00\x01\x08\x02' +
      '\x04rain\x02\x03yes\x02no\x07\x00\x00\x00\x01\x01\x01\x01' +
      '\x04late\x02\x03yes\x02no\x07\x00\x00\x01\x01\x01\x00\x01\x00',
  );
  await open(page, '#/coin');
  await storage(page, [['ca90656708db 7 commute.csv', [...record]]]);
  await open(page, '#/network?panel=data');
  await press(page, 'commute.csv');
  await expectValue(page, 'score', NO_EDGE);
  await open(page, '#/network?data=file&name=commute.csv&id=ca90656708db&graph=rain-%3Elate&score=k2');
  await expectValue(page, 'score', RAIN_TO_LATE);
});

test('Forget leaves nothing in the address, the storage or the workers', async ({ page }) => {
  await commute(page);
  await page.getByTestId('open-sample').click();
  await page.getByRole('button', { name: /drawn graph/ }).click();
  await expect(page).toHaveURL(/truth-tables=/);
  await page.getByTestId('open-data').click();
  const workers = page.workers();
  expect(workers).not.toEqual([]);
  await press(page, 'Forget my data');
  await press(page, 'Forget');
  await expect(page).toHaveURL(/#\/network\?data=cooper-herskovits&score=k2&panel=data$/);
  await expect.poll(() => storage(page)).toEqual([]);
  await expect.poll(() => page.workers().filter((worker) => workers.includes(worker))).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/rain|truth/);
});

test('Forget reaches a second tab, which does not keep the study again', async ({ page }) => {
  await commute(page);
  const second = await page.context().newPage();
  await open(second, address(page));
  await expectValue(second, 'score', RAIN_TO_LATE);
  await press(page, 'Forget my data');
  await press(page, 'Forget');
  await expect(second.getByTestId('message')).toContainText('forgotten in another tab');
  await expect(studies(second)).toHaveCount(0);
  await second.getByTestId('open-family').click();
  await expect(second).toHaveURL(/cooper-herskovits.*panel=family/);
  expect(await storage(second)).toEqual([]);
});

test('lasting storage is asked for, and full storage is called full', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, 'askedToPersist', true);
  });
  await commute(page);
  await page.waitForFunction(() => 'askedToPersist' in window);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await press(page, 'Edit');
  await press(page, 'Delete row 1');
  await expect(page.locator('.notice')).toContainText('storage is full');
  await expect(studies(page)).toHaveText([/7 cases/]);
});

test('a workspace brings the other kept studies, and a shared file does not', async ({
  page,
  browser,
  baseURL,
}) => {
  await commute(page);
  await choose(page, `a,b\n${'x,y\ny,x\n'.repeat(10_000)}`, 'large.csv');
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 20_000);
  expect(String(await downloaded(page, 'Save this as a file'))).not.toContain('commute');
  const workspace = await downloaded(page, 'Save the workspace');

  const other = await browser.newPage({ baseURL, locale: 'en' });
  await open(other, '#/network');
  await choose(other, workspace, 'workspace.json');
  await expect(studies(other)).toHaveText([/^large.csv/, /^commute.csv/]);
  await press(other, 'commute.csv');
  await expectValue(other, 'score', RAIN_TO_LATE);
  await other.close();
});

test('Share says that the link has no cases, and puts them in on request', async ({ page, browser }) => {
  await commute(page);
  await page.getByTestId('share').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('but no case');
  await dialog.getByLabel('Put the data into the link').check();
  await expect(dialog).toContainText('can read every case');
  const other = await browser.newPage();
  await other.goto(await page.getByTestId('share-link').inputValue());
  await expectValue(other, 'score', RAIN_TO_LATE);
  await other.close();
});

test('changing the data set says what was left behind, and goes back', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2,x2->x3&pin=x1->x2');
  await page.getByRole('combobox', { name: 'Data set' }).selectOption('titanic');
  await expect(page.getByTestId('dropped')).toContainText('edges, pinned graphs');
  await press(page, 'Go back');
  await expect(page).toHaveURL(/graph=x1-%3Ex2,x2-%3Ex3&pin=/);
  await expect(page.getByTestId('dropped')).toHaveCount(0);
});

test('Back from the lab, a lesson has the new numbers and an exercise its answer', async ({ page }) => {
  await open(page, '#/lessons/coin/3.15?a=2&b=2&flips=HT');
  await page.getByRole('link', { name: 'Coin', exact: true }).click();
  await page.getByTestId('add-head').click();
  await page.goBack();
  await expect(page).toHaveURL(/lessons\/coin.*flips=HTH/);
  await page.goForward();
  await expectValue(page, 'posterior-a', 4);

  await follow(page, '#/practice/update?seed=4');
  for (const key of ['1', '2', '3', 'Enter', '4', 'Escape'])
    await page.getByTestId('practice-answer-0').press(key);
  await page.getByTestId('practice-reveal').click();
  await page.getByTestId('practice-lab').click();
  await page.goBack();
  await expect(page.getByTestId('practice-answer-0')).toHaveValue('123');
  await expect(page.getByTestId('practice-solution')).toBeVisible();
});

test('Back returns to an edit that the address had not caught up with', async ({ page }) => {
  await open(page, '#/challenges');
  await follow(page, '#/coin?flips=H');
  await page.getByTestId('add-head').evaluate((/** @type {HTMLElement} */ button) => {
    button.click();
    location.hash = '#/practice';
  });
  await page.getByTestId('practice-check').waitFor();
  await page.goBack();
  await expectValue(page, 'posterior-a', 3);
  await expect(page).toHaveURL(/flips=HH/);
});

test('an answered challenge is shared as its question, and cleared progress comes back', async ({ page }) => {
  await open(page, '#/challenges/order?guess=a');
  await page.getByTestId('challenge-explain').click();
  await page.getByTestId('share').click();
  await expect(page.getByTestId('share-link')).toHaveValue(/#\/challenges\/order$/);
  await open(page, '#/challenges');
  await press(page, 'Clear progress');
  await expectValue(page, 'challenges-done', 0);
  await press(page, 'Undo the clearing');
  await page.reload();
  await expectValue(page, 'challenges-done', 1);
});

test('a typed table is kept from its first case on', async ({ page }) => {
  await open(page, '#/network?panel=data');
  for (const name of ['Abandoned', 'Rain']) {
    await press(page, 'Type a new table');
    await page.getByLabel('Name of variable 1').fill(name);
    await page.keyboard.press('Enter');
  }
  await press(page, 'Add');
  await expect(page.locator('.data-kept li')).toHaveText([/^Rain, B/]);
});

test('a reload keeps imported data until it is forgotten', async ({ page }) => {
  await open(page, '#/network');
  await bring(page, COMMUTE);
  await page.reload();
  await started(page);
  expect(await page.getByTestId('rows').getAttribute('data-value')).toBe('7');
  const link = await extendLink(page, 'graph=rain->late');
  await expectValue(page, 'score', RAIN_TO_LATE);
  expect(link).not.toContain('yes');

  await press(page, 'Forget my data');
  await press(page, 'Forget');
  await expectValue(page, 'rows', 10);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await open(page, link);
  await expect(page.getByTestId('message')).toContainText('This link is for the file “commute.csv”');
  await bring(page, COMMUTE);
  await expectValue(page, 'score', RAIN_TO_LATE);
  await expect(page.getByTestId('message')).toHaveCount(0);
});

test('where storage is denied, the lab works and says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await open(page, '#/network');
  await bring(page, COMMUTE);
  await expect(page.locator('.notice')).toContainText('cannot keep your data');
  await extendLink(page, 'graph=rain->late');
  await expectValue(page, 'score', RAIN_TO_LATE);
});

test('a workspace file opens both labs on another device', async ({ page, browser, baseURL }) => {
  await open(page, '#/coin?a=2&b=2&flips=HHTH');
  await follow(page, '#/network');
  await bring(page, COMMUTE);
  await extendLink(page, 'graph=rain->late');
  await expectValue(page, 'score', RAIN_TO_LATE);
  const workspace = await downloaded(page, 'Save the workspace');

  const other = await browser.newPage({ baseURL, locale: 'en' });
  await open(other, '#/network');
  await choose(other, workspace, 'workspace.json');
  await expectValue(other, 'score', RAIN_TO_LATE);
  await other.getByRole('link', { name: 'Coin' }).click();
  await expectValue(other, 'posterior-a', 5);
  await other.close();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the offer to resume and the list fit, and axe finds nothing', async ({ page }) => {
    await commute(page);
    const later = await restart(page, '#/network?panel=data');
    await expect(later.getByTestId('resume')).toBeVisible();
    await press(later, 'Delete “commute.csv”');
    await expectAccessible(later);
    expect((await overflow(later)).x).toBe(0);
  });
});
