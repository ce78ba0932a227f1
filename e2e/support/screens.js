// Finds every panel and place from the site itself, so that a new one is tested without being listed.

import { follow, nextFrame, open } from './site.js';

/** @typedef {import('@playwright/test').Page} Page */

/**
 * Waits until nothing on the page is being fetched or computed.
 * @param {Page} page
 */
export async function settled(page) {
  await nextFrame(page);
  await page.waitForFunction(() => !document.querySelector('.pending, [aria-busy=true]'));
  await nextFrame(page);
}

/**
 * The test id of each panel's button.
 * @param {Page} page
 */
export function panelIds(page) {
  return page
    .locator('.tabs [data-testid^=open-]')
    .evaluateAll((tabs) => tabs.map((tab) => String(tab.dataset.testid)));
}

/**
 * The places one level below the open page that it links to, such as `#/lessons/coin`.
 * @param {Page} page
 * @param {string} name
 */
export async function placesIn(page, name) {
  const links = await page
    .locator(`main a[href^="#/${name}/"]`)
    .evaluateAll((all) => all.map((a) => String(a.getAttribute('href'))));
  return [...new Set(links.map((link) => link.split(/[/?]/, 3).join('/')))];
}

/**
 * Shows each screen of a page in turn, and yields its name.
 * @param {Page} page
 * @param {string} name One of the `PAGES` of pages.js.
 * @param {string} query Such as `lang=ja&view=projector`.
 */
export async function* screens(page, name, query = '') {
  const link = (/** @type {string} */ place, more = '') =>
    `${place}?${[query, more].filter(Boolean).join('&')}`;
  await open(page, link(`#/${name}`));
  await settled(page);
  const [panels, places] = [await panelIds(page), await placesIn(page, name)];
  const kinds = await page.locator('.quiz > [role=group] button').all();
  if (panels.length + places.length + kinds.length === 0) throw new Error(`found nothing inside ${name}`);
  yield name;
  for (const id of panels) {
    await page.getByTestId(id).click();
    await settled(page);
    yield `${name}, ${id}`;
  }
  for (const place of places) {
    await follow(page, link(place));
    await settled(page);
    yield place;
    if (!(await page.getByTestId('challenge-look').isVisible())) continue;
    await page.locator('.choices button').first().click();
    await page.getByTestId('challenge-look').click();
    await settled(page);
    yield `${place}, in the lab`;
    await page.getByTestId('challenge-back').click();
    yield `${place}, explained`;
  }
  for (const [index, kind] of kinds.entries()) {
    await kind.click();
    await page.getByTestId('practice-reveal').click();
    yield `practice ${index + 1}`;
  }
}

/**
 * Opens all that is folded away, other than the figures' save menus, which cover their figure.
 * @param {Page} page
 */
export async function unfold(page) {
  await page
    .locator('main details:not(.export)')
    .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
  await settled(page);
}

/**
 * Signs on screen of a number or a string gone wrong, and test ids that are not unique.
 * @param {Page} page
 */
export function flaws(page) {
  return page.evaluate(() => {
    const app = /** @type {HTMLElement} */ (document.getElementById('app'));
    const attributes = ['aria-label', 'aria-valuetext', 'data-value', 'd', 'viewBox', 'transform'].flatMap(
      (name) => [...app.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
    );
    const text = [app.innerText, ...attributes].join('\n');
    const ids = [...app.querySelectorAll('[data-testid]')].map((element) =>
      element.getAttribute('data-testid'),
    );
    const repeated = ids.filter((id, index) => id !== 'node' && id !== 'message' && ids.indexOf(id) < index);
    return [
      ...(text.match(/.{0,40}(NaN|\binf\b|Infinity|\[object ).{0,40}/g) ?? []),
      ...repeated.map((id) => `the test id ${id} is repeated`),
      ...(document.documentElement.dataset.boot === 'crashed' ? ['crashed'] : []),
    ];
  });
}
