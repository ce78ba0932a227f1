// Opens every link of the class plans. The figures in bold beside a link must be on its page.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flaws, settled } from './support/screens.js';
import { ROOT } from './support/server.js';
import { expect, follow, open, overflow, test } from './support/test.js';

const sections = readFileSync(join(ROOT, 'docs/teaching.md'), 'utf8').split(/^## /m).slice(1);
const classes = sections.filter((section) => section.startsWith('Class'));

/** @param {string} section */
function linksIn(section) {
  return section.split('\n').flatMap((line) => {
    const figures = [...line.matchAll(/\*\*(.+?)\*\*/g)].map((found) => found[1]);
    return [...line.matchAll(/`(#\/.+?)`/g)].map((found) => ({ link: found[1], figures }));
  });
}

test('there are two plans, and each fills 90 minutes', () => {
  expect(classes).toHaveLength(2);
  for (const plan of classes) {
    const slots = [...plan.matchAll(/^\| (\d+)–(\d+) /gm)];
    expect([...slots.map((slot) => slot[1]), '90']).toEqual(['0', ...slots.map((slot) => slot[2])]);
  }
});

for (const section of sections.filter((section) => linksIn(section).length > 0)) {
  test(`each link opens: ${section.split('\n')[0]}`, async ({ page }) => {
    test.slow();
    for (const { link, figures } of linksIn(section)) {
      await open(page, link);
      await settled(page);
      await expect(page.getByTestId('message'), link).toHaveCount(0);
      for (const figure of figures) await expect(page.locator('main'), link).toContainText(figure);
      expect(await flaws(page), link).toEqual([]);
      await follow(page, `${link}${link.includes('?') ? '&' : '?'}view=projector`);
      await settled(page);
      for (const figure of figures)
        expect.soft(await page.locator('main').innerText(), link).toContain(figure);
      expect.soft(await overflow(page), link).toEqual({ x: 0, y: 0 });
    }
  });
}
