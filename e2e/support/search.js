// Large tables for the tests and the benchmark of structure search.

/**
 * A CSV in which each variable mostly follows one or two earlier ones. Always the same for one shape.
 * @param {{ rows: number, variables: number, states: number }} shape
 */
export function syntheticTable({ rows, variables, states }) {
  let seed = 1;
  /** @param {number} count */
  const pick = (count) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * count);
  const causes = Array.from({ length: variables }, (_, index) => [pick(index), pick(index)]);
  const lines = [causes.map((_, index) => `v${index + 1}`).join()];
  for (let row = 0; row < rows; row++) {
    /** @type {number[]} */
    const values = [];
    for (const [one, other] of causes) {
      const follows = values.length > 0 && pick(2) === 0;
      values.push(follows ? (Math.max(values[one], values[other]) + 1) % states : pick(states));
    }
    lines.push(values.map((state) => `s${state}`).join());
  }
  return lines.join('\n');
}

/**
 * Imports a CSV into the network lab, and waits until every row and column is in use.
 * @param {import('@playwright/test').Page} page
 * @param {string} csv
 */
export async function importTable(page, csv) {
  const lines = csv.trimEnd().split('\n');
  await page.getByTestId('open-data').click();
  await page
    .getByTestId('data-file')
    .setInputFiles({ name: 'table.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await page.getByTestId('import-accept').click();
  await page.locator(`[data-testid=rows][data-value="${lines.length - 1}"]`).waitFor();
  await page
    .getByTestId('node')
    .nth(lines[0].split(',').length - 1)
    .waitFor();
}
