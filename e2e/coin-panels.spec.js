// The panels under the coin.

import { settled } from './support/screens.js';
import { expect, expectAccessible, expectValue, follow, open, scrambledFlips, test } from './support/test.js';

/** @type {(page: import('@playwright/test').Page, name: string) => import('@playwright/test').Locator} */
const cells = (page, name) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

test('a pasted sequence is read, and a stray character loses nothing', async ({ page }) => {
  await open(page, '#/coin?flips=T');
  await page.getByTestId('open-data').click();
  const sequence = page.getByLabel('Type or paste a sequence');
  await sequence.fill('表 表、裏\nｈ x');
  await page.getByRole('button', { name: 'Use this sequence' }).click();
  await expect(page.getByTestId('message')).toContainText(/“x”.*line 2, position 3/);
  await expect(sequence).toHaveValue('表 表、裏\nｈ x');
  await expectValue(page, 'posterior-a', 1);
  await expectAccessible(page);
  await sequence.fill('表 表、裏\nｈ');
  await page.getByRole('button', { name: 'Use this sequence' }).click();
  await expect(page).toHaveURL(/flips=HHTH/);
});

test('counts and bare commas are not taken for a sequence', async ({ page }) => {
  await open(page, '#/coin?flips=T&panel=data');
  for (const [text, reason] of [
    ['10 heads, 11 tails', 'could be counts'],
    [' , ,', 'Enter some flips'],
  ]) {
    await page.getByLabel('Type or paste a sequence').fill(text);
    await page.getByRole('button', { name: 'Use this sequence' }).click();
    await expect(page.getByTestId('message')).toContainText(reason);
    await expectValue(page, 'posterior-b', 2);
  }
});

test('a million pasted lines are read without entering the box', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  await open(page, '#/coin?a=1&panel=data');
  const sequence = page.getByLabel('Type or paste a sequence');
  const use = page.getByRole('button', { name: 'Use this sequence' });
  await sequence.fill('TTTT');
  await page.evaluate(() => navigator.clipboard.writeText('H\nH\nH\nT\n'.repeat(249_999)));
  await sequence.press('ControlOrMeta+v');
  await expect(page.getByText('Took 1,999,996 characters')).toBeVisible();
  await expect(sequence).toHaveValue('');
  await use.click();
  await expectValue(page, 'posterior-a', 749_998);
  await expectValue(page, 'posterior-b', 250_004);

  // As a phone's keyboard pastes.
  await sequence.focus();
  await page.keyboard.insertText('H\n'.repeat(20_000));
  await expect(page.getByText('Took 40,000 characters')).toBeVisible();
  await sequence.pressSequentially('HH');
  await expect(page.getByText('Took')).toHaveCount(0);
  await use.click();
  await expectValue(page, 'posterior-a', 3);
});

test('a family’s row opens as the coin that its chart describes', async ({ page }) => {
  await open(page, '#/network?data=cooper-herskovits&graph=x1->x2&score=k2&panel=family&node=x2');
  const row = page.locator('.family-table tbody tr', { hasText: 'absent' });
  await row.getByRole('button', { name: /^m = 4/ }).click();
  await expect(page.locator('.row-detail .note')).toContainText(/Beta\(5, 2\).*“absent” is heads/);
  await row.getByRole('button', { name: 'Open →' }).click();
  await expectValue(page, 'posterior-a', 5);
  await expectValue(page, 'posterior-b', 2);
});

test('counts are checked, and their order is said to be a shuffle', async ({ page }) => {
  await open(page, '#/coin?a=1&panel=data');
  const heads = page.getByRole('textbox', { name: 'Heads' });
  await page.getByRole('textbox', { name: 'Tails' }).fill('３');
  await heads.fill('2000000');
  await heads.press('Enter');
  await expect(page.getByTestId('message')).toContainText('2000000');
  await heads.fill('7');
  await heads.press('Enter');
  await expect(page.getByText('seeded shuffle')).toBeVisible();
  const order = await page.locator('.coin-chips').innerText();
  await page.getByRole('button', { name: 'Shuffle' }).click();
  await expect(page.locator('.coin-chips')).not.toHaveText(order, { useInnerText: true });
  await expectValue(page, 'log-evidence', -Math.log(1320));
});

test('a sequence too long for a link is offered as counts', async ({ page }) => {
  await open(page, '#/coin?a=1&panel=data');
  await page.getByLabel('Type or paste a sequence').fill(scrambledFlips());
  await page.getByRole('button', { name: 'Use this sequence' }).click();
  await page.getByRole('button', { name: 'Keep the counts' }).click();
  await expect(page).toHaveURL(/heads=12000&tails=6000/);
});

test('the summary says where a mode is undefined or a region is in two pieces', async ({ page }) => {
  await open(page, '#/coin?a=0.5&b=0.5&flips=HHH&panel=summary');
  await expect(cells(page, 'Mode')).toHaveText([/unbounded at 0 and 1/, /unbounded at 1/]);
  await page.getByRole('textbox', { name: 'Level (%)' }).fill('50');
  // The arcsine law puts a quarter of its mass below sin²(π/8).
  await expect(cells(page, 'Highest-density region').first()).toHaveText(
    'Two pieces: [0, 0.146] and [0.854, 1]',
  );
});

test('priors are compared, edited, removed and added', async ({ page }) => {
  await open(page, '#/coin?heads=7&tails=3&panel=compare');
  const means = page.locator('.coin-priors tbody td:nth-child(4)');
  await expect(means).toHaveText(['0.667', '0.567', '0.450']);
  await page.getByRole('button', { name: 'Remove prior 2' }).click();
  await page.getByRole('textbox', { name: 'a of prior 2' }).fill('22');
  await page.getByRole('button', { name: 'Add a prior' }).click();
  await expect(means).toHaveText(['0.667', '0.725', '0.567']);
  await expect(page).toHaveURL(/priors=22:8,10:10/);
});

test('the forecast is wider than the plug-in', async ({ page }) => {
  await open(page, '#/coin?flips=HHH&panel=ahead');
  await expect(cells(page, 'Chance of all heads')).toHaveText(['0.286', '0.107']);
});

test('the evidence is a product, and can favour the fair coin', async ({ page }) => {
  await open(page, '#/coin?flips=HHTHHHTHTH&panel=evidence');
  await expect(page.locator('.coin-product .coin-fraction')).toHaveText(
    '1/2 2/3 1/4 3/5 4/6 5/7 2/8 6/9 3/10 7/11'.split(' '),
  );
  await expect(page.locator('.panel p', { hasText: '1.29 times as likely from a fair coin' })).toBeVisible();
});

test('no panel shows NaN at the limits', async ({ page }) => {
  await open(page, '#/coin');
  for (const prior of ['a=0.001&b=0.001', 'a=1000000&b=0.001', 'a=0.001&b=1000000', 'a=1000000&b=1000000']) {
    for (const data of ['heads=0', 'heads=1000000']) {
      for (const panel of ['summary', 'time', 'compare', 'ahead', 'evidence']) {
        await follow(page, `#/coin?${prior}&${data}&panel=${panel}&level=99.9&ahead=1000&likelihood=1`);
        await expect(page.locator(`[data-panel=${panel}]`)).toBeVisible();
        await settled(page);
        const text = await page.locator('main').innerHTML();
        // An undefined number is shown as a dash, which only the prior's MLE may be.
        expect(text.match(/NaN|\binf\b|—/g) ?? [], page.url()).toEqual(panel === 'summary' ? ['—'] : []);
      }
    }
  }
});

test('every panel fits a projector without scrolling', async ({ page }) => {
  await open(page, '#/coin');
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const panel of ['data', 'summary', 'time', 'compare', 'ahead', 'evidence']) {
      await follow(page, `#/coin?a=0.5&b=0.5&heads=70&tails=30&panel=${panel}&view=projector`);
      const hidden = await page
        .locator(`[data-panel=${panel}]`)
        .evaluate((box) => box.scrollHeight - box.clientHeight);
      expect(hidden, `${panel} at ${width}`).toBe(0);
    }
  }
});

test('Escape takes back what was typed as a count or as an equation number', async ({ page }) => {
  await open(page, '#/coin?heads=7&tails=3&panel=data');
  const heads = page.getByRole('textbox', { name: 'Heads' });
  await heads.fill('99');
  await heads.press('Escape');
  await expect(heads).toHaveValue('');
  await expectValue(page, 'posterior-a', 8);
  await heads.fill('4');
  await heads.press('Enter');
  await heads.press('9');
  await heads.press('Escape');
  await expect(heads).toHaveValue('4');
  await expectValue(page, 'posterior-a', 5);

  await follow(page, '#/lessons');
  const finder = page.getByPlaceholder('3.17');
  await finder.fill('99');
  await finder.press('Escape');
  await expect(finder).toHaveValue('');
});
