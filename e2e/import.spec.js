import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/server.js';
import { PHONE, expect, expectAccessible, expectValue, open, overflow, test } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * @param {Page} page
 * @param {string | Buffer} content
 */
async function choose(page, content, name = 'table.csv') {
  await open(page, '#/network?data=lizards&panel=data');
  await page
    .getByTestId('data-file')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** @param {Page} page */
async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
  return readFileSync(await file.path());
}

/** @type {Record<string, string>} */
const ANSWERS = {
  'staging.csv': 'No: 16 cases, one per row',
  'asterisk.txt': 'Yes, missing',
  'three-header-rows.csv': 'Yes, leave out',
  'names-are-states.csv': 'Yes, these are the names',
  'cross.tsv': 'Yes, unfold it',
};
const MISREAD = JSON.parse(readFileSync(join(ROOT, 'crates/tables/tests/data/misread.json'), 'utf8'));

test('each table that was misread takes one click, or one answer first', async ({ page }) => {
  test.slow();
  for (const { file, text, rows, k2 } of MISREAD) {
    await choose(page, text, file);
    if (ANSWERS[file]) {
      await expect(page.getByTestId('message')).toContainText(ANSWERS[file]);
      await expect(page.getByTestId('import-accept')).toBeDisabled();
      await press(page, ANSWERS[file]);
    }
    await page.getByTestId('import-accept').click();
    await expectValue(page, 'rows', rows);
    await expectValue(page, 'score', k2);
  }
});

test('any label can be marked as missing, and made a state again', async ({ page }) => {
  await choose(page, 'a,b\nx,yes\nx,no\ny,refused\ny,yes\n');
  await page.getByText('Mark a label as missing').click();
  await page.getByRole('combobox', { name: 'Column' }).selectOption('b');
  await page.getByRole('combobox', { name: 'Label' }).selectOption('refused');
  await press(page, 'Mark as missing');
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 3);
  await expect(page).toHaveURL(/read=2:missing:refused/);
  await press(page, 'Change how it was read');
  await page.getByLabel('refused (1) as a state').click();
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 4);
});

test('cut points may have thousands, and a refused list changes nothing', async ({ page }) => {
  await choose(page, 'pay,b\n20000,x\n25000,x\n45000,y\n70000,y\n81000,x\n');
  await page.getByLabel('Use of pay').selectOption('Bins at cut points');
  const field = page.getByLabel('Cut points of pay');
  await field.fill('30,000, 60,000');
  await page.keyboard.press('Enter');
  await expect(page.locator('.data-columns')).toContainText('(30000, 60000] (1)');
  await field.fill('30,000, lots');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('message')).toContainText('is not a list of numbers');
  await expect(field).toHaveValue('30000, 60000');
  await page.getByTestId('import-accept').click();
  // pay is (2, 1, 2): 2!·2!·2!/7! = 1/630. b is (3, 2): 3!·2!/6! = 1/60.
  await expectValue(page, 'score', -Math.log(630 * 60));
});

test('labels that are written only where they change are asked about', async ({ page }) => {
  await choose(page, 'rain,late,count\nno,no,55\n,yes,5\nyes,yes,30\n,no,10\n');
  await expect(page.getByTestId('import-accept')).toBeDisabled();
  await press(page, 'Yes, it repeats');
  await expect(page.getByLabel('An empty cell repeats the label above it')).toBeChecked();
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 100);
});

test('totals are asked about, and most of a file is never offered to be left out', async ({ page }) => {
  await choose(page, 'sex,count\n総数,30\nM,10\nF,20\n');
  await press(page, 'Yes, leave out');
  await expect(page.getByLabel('Leave out the rows of totals: 総数')).toBeChecked();
  await expect(page.getByText('1 variable, 30 cases')).toBeVisible();

  await choose(page, 'rain  late\nno    no   55\n      yes   5\nyes   yes  30\n      no   10\n');
  await expect(page.getByTestId('message')).toContainText('to_csv');
  await expect(page.getByTestId('message').getByRole('button')).toHaveCount(0);
});

test('a download reads back as the same table, or says what it cannot hold', async ({ page }) => {
  await open(page, '#/network?data=typed&var=id:NA,b,c&var=N:2,3&cases=00,11,21&panel=data');
  const csv = await download(page);
  await expect(page.getByTestId('message')).toHaveCount(0);
  await choose(page, csv);
  await page.getByTestId('import-accept').click();
  // id is (1, 1, 1): 2!/5! = 1/60. N is (1, 2): 2!/4! = 1/12.
  await expectValue(page, 'score', -Math.log(60 * 12));

  await open(page, '#/network?data=typed&var=sky:sun,snow&cases=0,0&panel=data');
  await download(page);
  await expect(page.getByTestId('message')).toContainText('such as snow of “sky”');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the questions fit, and axe finds nothing', async ({ page }) => {
    await choose(page, `age,${'long'.repeat(20)}\n20,x\n33歳,*\n33,y\n20,x\n`);
    await expect(page.getByTestId('message')).toContainText('33歳');
    await page.getByText('Mark a label as missing').click();
    await expectAccessible(page);
    expect((await overflow(page)).x).toBe(0);
  });
});
