// Reading a CSV through the page, beside pyAgrum. The table is bnlearn's alarm, with 37 columns.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../e2e/support/server.js';
import { open, summarise, timeOnce, value } from './support/time.js';

export const title = 'Import';

/** How long a learner takes to find the file once the panel is open, while the worker starts. */
const CHOOSING_MS = 1000;

/** @param {number[]} values */
const median = (values) => summarise(values)['Median (ms)'];

/** Runs before the page's scripts, so that it hears each worker's reply before the page renders it. */
function markReplies() {
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} details */
    constructor(...details) {
      super(...details);
      this.addEventListener('message', () => performance.mark('reply'));
    }
  };
}

/** Runs in the worker, and times the browser's own handing over of the file. */
function measureFileReading() {
  const { prototype } = Reflect.get(globalThis, 'FileReaderSync');
  const read = prototype.readAsArrayBuffer;
  /** @param {Blob} file */
  prototype.readAsArrayBuffer = function (file) {
    const start = performance.now();
    const buffer = read.call(this, file);
    performance.measure('file', { start });
    return buffer;
  };
}

/**
 * Runs in the page. Watches from the choice of a file until its preview is laid out and can be accepted.
 * `reading` ends when the worker's data set is back.
 * @returns {Promise<{ preview: number, reading: number, stall: number }>}
 */
function watchImport() {
  return new Promise((done) => {
    const watch = () => {
      const start = performance.now();
      let [last, stall] = [start, 0];
      const beat = () => {
        stall = Math.max(stall, performance.now() - last);
        last = performance.now();
      };
      const timer = setInterval(beat, 4);
      const observer = new MutationObserver(() => {
        if (!document.querySelector('[data-testid=import-accept]:enabled')) return;
        document.body.getBoundingClientRect();
        beat();
        observer.disconnect();
        clearInterval(timer);
        const replied = Number(performance.getEntriesByName('reply').at(-1)?.startTime);
        done({ preview: last - start, reading: replied - start, stall });
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    };
    addEventListener('change', watch, { capture: true, once: true });
  });
}

/**
 * The first import of a freshly loaded page, and then a second of the same file.
 * @param {import('@playwright/test').Page} page
 * @param {string} file
 * @param {number} rows
 */
async function importTwice(page, file, rows) {
  await open(page, '#/network');
  const starting = page.waitForEvent('worker');
  await page.getByTestId('open-data').click();
  const worker = await starting;
  const choose = async () => {
    const watched = page.evaluate(watchImport);
    await page.waitForTimeout(CHOOSING_MS);
    await page.getByTestId('data-file').setInputFiles(file);
    return watched;
  };
  await worker.evaluate(measureFileReading);
  const times = await choose();
  const handing = await worker.evaluate(() => performance.getEntriesByName('file')[0].duration);
  // A wasm memory never shrinks, so its size now is its peak.
  const memory = Number(
    await worker.evaluate('wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)'),
  );
  const accept = await timeOnce(page, { click: '[data-testid=import-accept]' });
  if ((await value(page, 'rows')) !== rows) throw new Error(`${file} did not give ${rows} cases`);
  // After a large file the page has ended its worker, so the second import starts another.
  return { ...times, handing, memory, accept, again: (await choose()).reading };
}

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  /** @type {(program: string, ...words: string[]) => string} */
  const run = (program, ...words) =>
    execFileSync(program, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  await page.addInitScript(markReplies);
  const peers = run(join(ROOT, 'scripts/peers.sh')).trim();
  const folder = mkdtempSync(join(tmpdir(), 'bayes-lab-'));
  try {
    run(join(peers, 'peers-r/bin/Rscript'), join(ROOT, 'bench/peers/tables.R'), folder);
    const alarm = readFileSync(join(folder, 'alarm.csv'), 'utf8');
    const body = alarm.slice(alarm.indexOf('\n') + 1);
    const inputs = [
      { name: '20,000 rows', rows: 20_000, text: alarm, runs: 11 },
      { name: '20,000 rows, all in quotes', rows: 20_000, text: alarm.replace(/[^,\n]+/g, '"$&"'), runs: 11 },
      { name: '200,000 rows', rows: 200_000, text: alarm + body.repeat(9), runs: 5 },
    ];
    const table = [];
    for (const { name, rows, text, runs } of inputs) {
      const file = join(folder, 'table.csv');
      writeFileSync(file, text);
      const reader = [join(ROOT, 'bench/peers/read.py'), file, '2'];
      /** @type {(Awaited<ReturnType<typeof importTwice>> & { peer: number, peerAgain: number })[]} */
      const results = [];
      // The two take turns, so that a slow spell of the machine falls on both.
      while (results.length < runs) {
        const [peer, peerAgain] = JSON.parse(run(join(peers, 'peers-py/bin/python'), ...reader));
        results.push({ peer, peerAgain, ...(await importTwice(page, file, rows)) });
      }
      /** @param {keyof typeof results[0]} measure */
      const typical = (measure) => median(results.map((result) => result[measure]));
      table.push({
        Table: name,
        'File (MB)': statSync(file).size / 1e6,
        'First: pyAgrum (ms)': typical('peer'),
        'First: file to data set (ms)': typical('reading'),
        'First: times faster': typical('peer') / typical('reading'),
        'Of which the browser reads the file (ms)': typical('handing'),
        'Second: pyAgrum (ms)': typical('peerAgain'),
        'Second: file to data set (ms)': typical('again'),
        'Second: times faster': typical('peerAgain') / typical('again'),
        'First: file to preview (ms)': typical('preview'),
        'Longest stall (ms)': typical('stall'),
        'Worker memory (MB)': typical('memory') / 1e6,
        'Accept (ms)': typical('accept'),
      });
    }
    return table;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
