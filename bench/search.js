// Structure search beside bnlearn, pyAgrum and pgmpy, all under BDeu with ess 1.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importTable, syntheticTable } from '../e2e/support/search.js';
import { ROOT } from '../e2e/support/server.js';
import { open, summarise, time, timeOnce, value } from './support/time.js';

export const title = 'Structure search';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {import('./support/run.js').Row} Row */
/** @typedef {{ times: number[], score: number }} Result */

const TABLES = ['insurance', 'alarm', 'hailfinder'];
/** Inputs that the code was not tuned on. */
const OTHER_SHAPES = {
  '100 rows, 32 variables': { rows: 100, variables: 32, states: 3 },
  '20,000 rows, 32 variables': { rows: 20_000, variables: 32, states: 3 },
  '200,000 rows, 32 variables': { rows: 200_000, variables: 32, states: 3 },
  '20,000 rows, 16 variables of 40 states': { rows: 20_000, variables: 16, states: 40 },
  '20,000 rows, 64 variables': { rows: 20_000, variables: 64, states: 3 },
};
/** How long a learner takes between opening the panel and clicking, while the worker starts. */
const READING_MS = 1000;
const TURNS = 5;

/** @param {number[]} times */
const median = (times) => summarise(times)['Median (ms)'];

function installPeers() {
  /** @type {(program: string, ...words: string[]) => string} */
  const run = (program, ...words) =>
    execFileSync(program, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  const folder = run(join(ROOT, 'scripts/peers.sh')).trim();
  /** @type {(script: string, ...words: string[]) => string} */
  const script = (name, ...words) =>
    run(
      join(folder, name.endsWith('.R') ? 'peers-r/bin/Rscript' : 'peers-py/bin/python'),
      join(ROOT, 'bench/peers', name),
      ...words,
    );
  return {
    /** @param {string} to */
    writeTables: (to) => script('tables.R', to),
    /** @type {(method: 'hc' | 'tabu' | 'pyagrum' | 'pgmpy', file: string, runs: number) => Result} */
    search: (method, file, runs) =>
      JSON.parse(
        script(method === 'hc' || method === 'tabu' ? 'search.R' : 'search.py', method, file, String(runs)),
      ),
  };
}

/**
 * Loads the site afresh with a table, opens the panel, and returns the panel's worker.
 * @param {Page} page
 * @param {string} file
 */
async function openSearch(page, file) {
  await open(page, '#/network?data=lizards&score=bdeu');
  await importTable(page, readFileSync(file, 'utf8'));
  const worker = page.waitForEvent('worker');
  await page.getByTestId('open-search').click();
  await page.waitForTimeout(READING_MS);
  return worker;
}

/**
 * Each run starts from cold caches.
 * @param {Page} page
 * @param {string} testId
 * @param {number} runs
 */
async function search(page, testId, runs) {
  const [times, onScreen] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < runs; run++) {
    onScreen.push(
      await timeOnce(page, { click: `[data-testid=${testId}]`, until: '[data-testid=search-score]' }),
    );
    times.push(await value(page, 'search-ms'));
  }
  return { times, onScreen, score: await value(page, 'search-score') };
}

/** @type {(measure: string, data: string, ours: number, peer: string, theirs: number, note?: string) => Row} */
const compared = (measure, data, ours, peer, theirs, note = '') => ({
  Measure: measure,
  Data: data,
  'Site (ms)': ours,
  Peer: peer,
  'Peer (ms)': theirs,
  'Times faster': theirs / ours,
  Note: note,
});

/** @type {(measure: string, data: string, times: ReturnType<typeof summarise>) => Row} */
const interaction = (measure, data, times) => ({
  Measure: measure,
  Data: data,
  'Site (ms)': times['Median (ms)'],
  Note: `worst ${times['Worst (ms)'].toFixed(1)} ms`,
});

/** @type {(ours: number, theirs: number) => string} */
const scores = (ours, theirs) => `score ${ours.toFixed(2)}, bnlearn's ${theirs.toFixed(2)}`;

/**
 * @param {Page} page
 * @param {ReturnType<typeof installPeers>} peers
 * @param {{ data: string, file: string, runs: number }} input
 */
async function climbAndSearchHarder(page, peers, { data, file, runs }) {
  await openSearch(page, file);
  const turns = [];
  // The tools take turns, so that a slow spell of the machine falls on all of them.
  while (turns.length < TURNS) {
    const site = await search(page, 'search-hill-climb', 3);
    turns.push({
      site,
      bnlearn: peers.search('hc', file, runs),
      pyagrum: peers.search('pyagrum', file, runs),
    });
  }
  const [bnlearnMs, pyagrumMs] = [
    turns.flatMap((turn) => turn.bnlearn.times),
    turns.flatMap((turn) => turn.pyagrum.times),
  ].map(median);
  const [fastest, peer] = [Math.min(bnlearnMs, pyagrumMs), pyagrumMs < bnlearnMs ? 'pyAgrum' : 'bnlearn'];
  const [{ site, bnlearn }] = turns;
  const climb = {
    times: turns.flatMap((turn) => turn.site.times),
    onScreen: turns.flatMap((turn) => turn.site.onScreen),
    score: site.score,
  };
  const tabu = peers.search('tabu', file, 1);
  const harder = await search(page, 'search-best', 1);
  const [first, firstOnScreen] = [climb.times[0], climb.onScreen[0]].map(
    (ms) => `first run ${ms.toFixed(1)} ms`,
  );
  return [
    compared(
      'Hill climbing',
      data,
      median(climb.times),
      peer,
      fastest,
      `${first}; ${scores(climb.score, bnlearn.score)}`,
    ),
    compared('Click to screen', data, median(climb.onScreen), peer, fastest, firstOnScreen),
    compared(
      'Search harder',
      data,
      harder.times[0],
      'bnlearn tabu',
      tabu.times[0],
      scores(harder.score, tabu.score),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {ReturnType<typeof installPeers>} peers
 * @param {{ data: string, file: string }} input
 */
async function searchExactly(page, peers, { data, file }) {
  const pgmpy = peers.search('pgmpy', file, 3);
  const worker = await openSearch(page, file);
  const exact = await search(page, 'search-exact', 3);
  // A wasm memory never shrinks, so its size now is its peak.
  const bytes = Number(await worker.evaluate('wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)'));
  const note = `${(bytes / 1e6).toFixed(0)} MB of wasm memory`;
  return compared(
    'Exact search',
    data,
    median(exact.times),
    'pgmpy hill climbing',
    median(pgmpy.times),
    note,
  );
}

/**
 * Removes edges of the learned graph one by one, with the proposal still shown. The page
 * has counted none of the new families.
 * @param {Page} page
 * @param {string} file
 */
async function toggleEdges(page, file) {
  await openSearch(page, file);
  await search(page, 'search-hill-climb', 1);
  const edges = String(await page.locator('.search .graph[role=img]').getAttribute('aria-label')).split(', ');
  await page.getByTestId('search-accept').click();
  return time(page, async (run) => {
    const [from, to] = edges[run].split(' → ').map((name) => `[data-testid=node][data-name="${name}"]`);
    await timeOnce(page, { click: from });
    return { click: to };
  });
}

/**
 * Steps between 10,000 cases and the stop below, until the search's result is shown.
 * @param {Page} page
 */
async function slideAsia(page) {
  await open(page, '#/network?data=sample&truth=asia&cases=10000&score=bdeu&panel=sample');
  const input = '.sample-slider input[type=range]';
  const top = Number(await page.locator(input).inputValue());
  const until = '.sample:not(:has(.pending))';
  return time(page, (run) => ({ input, value: String(top - 1 + (run % 2)), until }));
}

/** @param {import('./support/run.js').Bench} bench */
export default async function ({ page }) {
  const peers = installPeers();
  const folder = mkdtempSync(join(tmpdir(), 'bayes-lab-'));
  /** @param {string} name */
  const path = (name) => join(folder, `${name}.csv`);
  /** @type {Row[]} */
  const rows = [];
  try {
    peers.writeTables(folder);
    for (const data of TABLES) {
      rows.push(...(await climbAndSearchHarder(page, peers, { data, file: path(data), runs: 3 })));
    }
    for (const name of TABLES) {
      const lines = readFileSync(path(name), 'utf8').split('\n', 5001);
      writeFileSync(path('corner'), lines.map((line) => line.split(',', 16).join()).join('\n'));
      rows.push(
        await searchExactly(page, peers, { data: `${name}, 5,000 rows, 16 variables`, file: path('corner') }),
      );
    }
    rows.push(interaction('Toggle an edge', 'alarm', await toggleEdges(page, path('alarm'))));
    rows.push(interaction('Slider step', 'Asia, 10,000 cases', await slideAsia(page)));
    for (const [data, shape] of Object.entries(OTHER_SHAPES)) {
      writeFileSync(path('synthetic'), syntheticTable(shape));
      rows.push(...(await climbAndSearchHarder(page, peers, { data, file: path('synthetic'), runs: 1 })));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
