// The network lab's interactions, with each panel open, on small and large data.

import { open, time } from './support/time.js';

export const title = 'Network lab';

const PANELS = ['', 'family', 'cases', 'edges', 'compare', 'all-graphs', 'search', 'sample', 'data', 'text'];

/** A seeded table of noisy copies, as a CSV file. @param {number} columns @param {number} rows */
function noisyCopies(columns, rows) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const lines = [Array.from({ length: columns }, (_, column) => `v${column}`).join()];
  for (let row = 0; row < rows; row++) {
    const values = [0];
    for (let column = 0; column < columns; column++) {
      values[column] = column > 0 && random() < 0.6 ? values[column >> 1] : Math.floor(random() * 3);
    }
    lines.push(values.map((value) => 'abc'[value]).join());
  }
  return { name: 'copies.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
}

/** @param {import('@playwright/test').Page} page @param {number} columns @param {number} rows */
async function openImported(page, columns, rows) {
  await open(page, '#/network?score=bdeu&panel=data');
  await page.getByTestId('data-file').setInputFiles(noisyCopies(columns, rows));
  await page.getByTestId('import-accept').click();
  await page.getByTestId('open-text').click();
  const edges = Array.from({ length: columns - 1 }, (_, node) => `v${(node + 1) >> 1} -> v${node + 1}`);
  await page.getByTestId('graph-text').fill(edges.join('\n'));
  await page.getByTestId('graph-apply').click();
  await page.locator('.editor .edge').first().waitFor({ state: 'attached' });
}

/** @type {Record<string, (page: import('@playwright/test').Page) => Promise<void>>} */
const DATA = {
  'ten cases': (page) => open(page, '#/network?graph=x1->x2&score=bdeu&pin=x2->x3&case=10'),
  coronary: (page) =>
    open(
      page,
      '#/network?data=coronary&score=bdeu&case=1841&pin=Smoking->Family' +
        '&graph=Smoking->M. Work,Smoking->P. Work,P. Work->M. Work,M. Work->Proteins,Smoking->Pressure',
    ),
  '37 × 20,000': (page) => openImported(page, 37, 20_000),
  '64 × 200,000': (page) => openImported(page, 64, 200_000),
};

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const rows = [];
  for (const [data, load] of Object.entries(DATA)) {
    await load(page);
    const nodes = await page.getByTestId('node').count();
    /** @param {number} index */
    const node = (index) => `.editor [data-node="${index}"]`;
    for (const panel of PANELS) {
      if (panel) await page.getByTestId(`open-${panel}`).click();
      else if (await page.locator('.close-panel').count()) await page.locator('.close-panel').click();
      await page.locator('.pending').first().waitFor({ state: 'detached' });
      // Each pair of runs adds and removes an edge into the last node, from a tail that varies.
      const toggle = await time(
        page,
        async (run) => {
          await page
            .locator(node(((run >> 1) + 11 * PANELS.indexOf(panel)) % (nodes - 1)))
            .dispatchEvent('click');
          return { click: node(nodes - 1) };
        },
        22,
      );
      const drag = await time(page, (run) => ({
        input: '.score-card [type=range]',
        value: String(30 + run),
      }));
      const cells = (/** @type {typeof drag} */ times) =>
        Object.values(times)
          .map((ms) => ms.toFixed(1))
          .join(' / ');
      rows.push({
        Data: data,
        Panel: panel || 'none',
        'Toggle, median / worst (ms)': cells(toggle),
        'ess step, median / worst (ms)': cells(drag),
      });
    }
  }
  return rows;
}
