// Every page and panel: accessible, fit for a phone, and fit for a projector.

import { LABS, PAGES } from './support/pages.js';
import { flaws, screens, settled, unfold } from './support/screens.js';
import { LANGUAGES, PHONE, axeFindings, expect, expectValue, open, overflow, test } from './support/test.js';

test.describe.configure({ timeout: 600_000 });

/**
 * Gathers what `inspect` finds on each screen of a page, and expects nothing.
 * @param {import('@playwright/test').Page} page
 * @param {string} name
 * @param {string} query
 * @param {() => Promise<string[]>} inspect
 */
async function sweep(page, name, query, inspect) {
  const findings = [];
  for await (const screen of screens(page, name, query)) {
    findings.push(...(await inspect()).map((finding) => `${screen}: ${finding}`));
  }
  expect(findings).toEqual([]);
}

/**
 * What would have to be scrolled at either size.
 * @param {import('@playwright/test').Page} page
 */
async function cutOffOnProjectors(page) {
  const findings = [];
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await settled(page);
    const cutOff = await page.locator('html, main .card, .panel .table-box').evaluateAll((boxes) =>
      boxes.flatMap((box) => {
        const [x, y] = [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
        return x > 1 || y > 1 ? [`${box.className || 'the page'} overflows by ${x}×${y} px`] : [];
      }),
    );
    findings.push(...cutOff.map((finding) => `at ${width}×${height}, ${finding}`));
  }
  return findings;
}

test('the sweeps cover every page in the header', async ({ page }) => {
  await open(page);
  const links = await page
    .locator('header nav a')
    .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
  expect(links).toEqual(PAGES.map((name) => `#/${name}`));
});

for (const name of PAGES) {
  for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
    test(`axe finds nothing in ${name}, ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await sweep(page, name, '', async () => {
        await unfold(page);
        return [...(await axeFindings(page)), ...(await flaws(page))];
      });
    });
  }

  for (const language of LANGUAGES) {
    test.describe(() => {
      test.use(PHONE);
      test(`nothing scrolls sideways at 360 px in ${name}, ${language}`, async ({ page }) => {
        await sweep(page, name, `lang=${language}`, async () => {
          await unfold(page);
          const { x } = await overflow(page);
          // Touch targets differ from the desktop's here.
          const findings = language === 'en' && LABS.includes(name) ? await axeFindings(page) : [];
          return x > 0 ? [...findings, `${x} px too wide`] : findings;
        });
      });
    });

    test(`nothing scrolls in the projector view of ${name}, ${language}`, async ({ page }) => {
      await sweep(page, name, `lang=${language}&view=projector`, () => cutOffOnProjectors(page));
    });
  }
}

for (const study of [
  'data=lizards&graph=Species->Height,Species->Diameter',
  'data=ucb-admissions&graph=Gender->Dept,Dept->Admit',
  'data=titanic&graph=Sex->Survived,Class->Survived',
  'data=coronary&graph=Smoking->Pressure',
]) {
  test(`each panel's link opens fitted to the projector with ${study}`, async ({ page }) => {
    for (const panel of ['family', 'cases', 'edges', 'compare', 'all-graphs', 'search&search=hill-climb']) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await open(page, `#/network?${study}&panel=${panel}&view=projector&lang=ja`);
      expect.soft(await cutOffOnProjectors(page), panel).toEqual([]);
    }
  });
}

for (const lab of LABS) {
  test(`Tab reaches every control of ${lab} and its panels, and shows the focus`, async ({ page }) => {
    await sweep(page, lab, '', async () => {
      await unfold(page);
      const controls = await page.evaluateHandle(() => {
        const all = document.querySelectorAll('#app :is(a[href], button, input, select, textarea, summary)');
        const usable = [...all].filter(
          (control) =>
            control.checkVisibility() &&
            !control.matches(':disabled, [tabindex="-1"], [type=radio]:not(:checked)'),
        );
        const [unreached, unmarked] = [new Set(usable), /** @type {Element[]} */ ([])];
        document.onkeyup = () => {
          const focused = /** @type {Element} */ (document.activeElement);
          if (unreached.delete(focused) && getComputedStyle(focused).outlineStyle === 'none')
            unmarked.push(focused);
        };
        return { unreached, unmarked };
      });
      const left = () => controls.evaluate(({ unreached }) => unreached.size);
      for (let presses = 2 * (await left()) + 50; presses > 0 && (await left()) > 0; presses--)
        await page.keyboard.press('Tab');
      return controls.evaluate(({ unreached, unmarked }) => [
        ...[...unreached].map((control) => `never reached ${control.outerHTML.slice(0, 120)}`),
        ...unmarked.map((control) => `no focus ring on ${control.outerHTML.slice(0, 120)}`),
      ]);
    });
  });
}

test("a clicker's keys step through flips, and ? lists the shortcuts", async ({ page }) => {
  await open(page, '#/coin?flips=HHT&n=0&view=projector');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expectValue(page, 'posterior-a', 3);
  await page.keyboard.press('PageUp');
  await expectValue(page, 'posterior-a', 2);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Page Down');
  expect(await axeFindings(page)).toEqual([]);
});
