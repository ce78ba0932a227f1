// Runs every bench/*.js, or those named, on the built site, and prints Markdown.
// A benchmark's default export takes a `Bench` and returns the rows of its table.

import { chromium } from '@playwright/test';
import { readdirSync } from 'node:fs';
import { cpus, totalmem, type } from 'node:os';
import { basename, join } from 'node:path';
import { chromiumOptions } from '../../e2e/support/browsers.js';
import { ROOT, serve } from '../../e2e/support/server.js';
import { DESKTOP } from '../../e2e/support/site.js';

/** @typedef {{ page: import('@playwright/test').Page }} Bench */
/** @typedef {Record<string, string | number>} Row */

/** @param {string | number | undefined} cell */
function format(cell) {
  if (typeof cell !== 'number') return (cell ?? '').replaceAll('|', '\\|');
  return cell.toLocaleString('en', { maximumFractionDigits: Math.abs(cell) < 100 ? 1 : 0 });
}

/** @param {Row[]} rows */
function table(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const rule = columns.map((column) => (rows.some((row) => typeof row[column] === 'number') ? '--:' : '---'));
  const body = rows.map((row) => columns.map((column) => format(row[column])));
  return [columns, rule, ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

const named = process.argv.slice(2);
const files =
  named.length > 0 ? named : readdirSync(join(ROOT, 'bench')).filter((file) => file.endsWith('.js'));
const server = await serve();
const browser = await chromium.launch(chromiumOptions());
try {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores, ${memory}, ${type()}, Chromium ${browser.version()}`,
  );
  for (const name of files.map((file) => basename(file, '.js'))) {
    const { default: run, title = name } = await import(`../${name}.js`);
    const page = await browser.newPage({
      ...DESKTOP,
      baseURL: server.url,
      locale: 'en',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(300_000);
    page.on('pageerror', (error) => {
      console.error(error);
      process.exitCode = 1;
    });
    console.log(`\n### ${title}\n\n${table(await run({ page }))}`);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
