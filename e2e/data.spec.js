import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/server.js';
import { COMMUTE, NO_EDGE, bring, choose, downloaded, extendLink, press } from './support/tables.js';
import {
  PHONE,
  expect,
  expectAccessible,
  expectValue,
  follow,
  open,
  overflow,
  test,
} from './support/test.js';

test('each small table gives its cases and scores', async ({ page }) => {
  test.slow();
  const tables = JSON.parse(readFileSync(join(ROOT, 'crates/tables/tests/data/small-tables.json'), 'utf8'));
  for (const { text, graph, rows, k2, bdeu } of tables) {
    await open(page, '#/network?data=lizards');
    await bring(page, text);
    await expectValue(page, 'rows', rows);
    const link = await extendLink(page, `graph=${graph}`);
    await expectValue(page, 'score', k2);
    await follow(page, `${link}&score=bdeu`);
    await expectValue(page, 'score', bdeu);
  }
});

test('a refused or cancelled import changes nothing, and an accepted one can be undone', async ({ page }) => {
  await open(page, '#/network');
  await choose(page, 'a b\nx y z\nx v z\nu y z\n');
  await expect(page.getByTestId('message')).toContainText('The header has 2 names, but line 2 has 3 fields.');
  await expect(page.getByTestId('import-accept')).toBeDisabled();
  await press(page, 'Cancel');
  await expectValue(page, 'rows', 10);
  await bring(page, `${COMMUTE}NA,no\n`);
  await expectValue(page, 'score', NO_EDGE);
  await expect(page.locator('.lab')).toContainText('7 of 8 cases');
  await press(page, 'Undo');
  await expectValue(page, 'rows', 10);
});

test('another encoding is asked for, with a live preview', async ({ page }) => {
  await open(page, '#/network');
  await choose(page, Buffer.from('93568b432c610a90b02c780a894a2c780a', 'hex'));
  await expect(page.getByTestId('message')).toContainText('not valid UTF-8');
  await expect(page.getByTestId('import-accept')).toBeDisabled();
  await page.getByLabel('Encoding').selectOption('Shift_JIS');
  await expect(page.getByLabel('Name of column 1')).toHaveValue('天気');
  await page.getByTestId('import-accept').click();
  await expect(page.locator('[data-testid=node][data-name=天気]')).toBeVisible();
});

test('each decision of the preview can be changed', async ({ page }) => {
  await open(page, '#/network');
  await choose(page, 'id,answer,size\n1,yes,1.5\n2,Yes,2.5\n3,no,3.5\n4,NA,4.5\n');
  await expect(page.getByTestId('message')).toContainText('yes / Yes');
  await press(page, 'The same: merge them');
  await page.getByLabel('NA (1) as a state').click();
  await page.getByLabel('Use of size').selectOption('Bins at cut points');
  await page.getByLabel('Cut points of size').fill('2.5');
  await page.keyboard.press('Enter');
  await expect(page.locator('.data-columns')).toContainText('≤ 2.5 (2)');
  await page.getByTestId('import-accept').click();
  // answer is (2, 1, 1): 2!·2!/6! = 1/180. size is (2, 2): 2!·2!/5! = 1/30.
  await expectValue(page, 'score', -Math.log(180 * 30));
});

test('cells can be pasted, and a file dropped', async ({ page }) => {
  await open(page, '#/network?panel=data');
  await press(page, 'Paste cells');
  await page.getByRole('textbox', { name: 'Paste cells' }).fill(COMMUTE.replaceAll(',', '\t'));
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'score', NO_EDGE);

  await open(page, '#/network');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'commute.csv'));
    return transfer;
  }, COMMUTE);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'score', NO_EDGE);
});

test('a long paste is previewed without entering the box', async ({ page }) => {
  await open(page, '#/network?panel=data');
  await press(page, 'Paste cells');
  const box = page.getByRole('textbox', { name: 'Paste cells' });
  await box.evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', `rain\tlate\n${'yes\tno\nno\tyes\n'.repeat(50_000)}`);
    area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(box).toHaveValue('');
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 100_000);
});

test('the decisions on a large file can be changed after its worker has ended', async ({ page }) => {
  await open(page, '#/network');
  await bring(page, `a,b\nNA,y\n${`${'x'.repeat(99)},y\n`.repeat(90_000)}`);
  await expectValue(page, 'rows', 90_000);
  await press(page, 'Change how it was read');
  await page.getByLabel('NA (1) as a state').click();
  await page.getByTestId('import-accept').click();
  await expectValue(page, 'rows', 90_001);
});

test('a table typed by keyboard goes into the link', async ({ page }) => {
  await open(page, '#/network?panel=data');
  await press(page, 'Type a new table');
  await page.getByLabel('Name of variable 1').fill('<i>Rain</i>');
  await page.keyboard.press('Enter');
  await press(page, 'Add a state to B');
  await page.getByLabel('<i>Rain</i> of the new case').focus();
  for (const key of ['1', 'Tab', '2', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('<i>Rain</i> of the new case')).toBeFocused();
  await expect(page).toHaveURL(/cases=12/);
  await page.reload();
  await expectValue(page, 'score', -Math.log(2 * 3));
  await expect(page.locator('main i')).toHaveCount(0);
});

test('Escape takes back a name, and each fast press of Add adds a case', async ({ page }) => {
  await open(page, '#/network?graph=x1->x2&panel=data');
  await press(page, 'Edit a copy');
  await page.getByLabel('Name of variable 1').fill('zz');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Add', exact: true }).click({ clickCount: 4, delay: 30 });
  await expectValue(page, 'rows', 14);
  await expect(page).toHaveURL(/var=x1:.*graph=x1-%3Ex2/);
});

test('Escape takes back cut points', async ({ page }) => {
  await open(page, '#/network');
  await choose(page, 'size\n1.5\n2.5\n3.5\n4.5\n');
  await page.getByLabel('Use of size').selectOption('Bins at cut points');
  await page.getByLabel('Cut points of size').fill('2; 3');
  await page.keyboard.press('Enter');
  await expect(page.locator('.data-columns')).toContainText('≤ 2 (1)');
  await page.getByLabel('Cut points of size').fill('4');
  await page.keyboard.press('Escape');
  await page.getByTestId('import-accept').click();
  await expect(page).toHaveURL(/read=1:cuts:2:3/);
});

test('the data downloads as CSV, and a column becomes flips', async ({ page }) => {
  await open(page, '#/network?data=typed&var=天気:%3D1%2B1,雨&cases=0,1,0&panel=data');
  expect(String(await downloaded(page, 'Download CSV'))).toBe("\uFEFF天気\r\n'=1+1\r\n雨\r\n'=1+1\r\n");
  await press(page, 'Use as flips');
  await expect(page).toHaveURL(/#\/coin.*flips=HTH/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the preview and the grid fit, and axe finds nothing', async ({ page }) => {
    await open(page, '#/network');
    await choose(
      page,
      `Title\n\nid,answer,size\n1,yes,1.5\n2,Yes,2.5\n3,${'long'.repeat(30)},3.5\n4,NA,4.5\n`,
    );
    await expect(page.getByTestId('message')).toBeInViewport({ ratio: 0.9 });
    await page.getByLabel('Use of size').selectOption('Bins of equal width');
    await expect(page.getByLabel('Bins of size')).toBeVisible();
    await expectAccessible(page);
    expect((await overflow(page)).x).toBe(0);
    await press(page, 'Different: keep them apart');
    await page.getByTestId('import-accept').click();
    await press(page, 'Edit');
    await expectAccessible(page);
    expect((await overflow(page)).x).toBe(0);
  });
});
