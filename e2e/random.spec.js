// A seeded learner who does 2,000 things at random, in every page and panel, without reloading.
// SEED=7 tries another run.

import { PAGES, flaws, panelIds, placesIn, settled } from './support/screens.js';
import { expect, follow, nextFrame, open, test } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */

const SEED = Number(process.env.SEED ?? 1);
const [ROUNDS, ACTIONS_A_ROUND] = [8, 250];
const CONTROLS =
  ':is(button, input, select, textarea, summary, canvas, [data-testid=node], .edge, a[href^="#/"]:not([target]))';
const NUMBERS = [
  '0',
  '1',
  '2',
  '3',
  '0.5',
  '0.001',
  '7',
  '40',
  '1000',
  '1000000',
  '-1',
  '1e308',
  '1/3',
  '１２．５',
  '',
  'x',
];
const TEXTS = [
  'HHTH',
  'x1->x2, x3->x2',
  'x1->x2->x1',
  'A,B\ny,n\nn,n\ny,y',
  'A,A\n1',
  '[x1][x2|x1]',
  '<b>"名前"</b>',
  '',
];
const KEYS = [
  'ArrowRight',
  'ArrowLeft',
  'ArrowUp',
  'Control+z',
  'Control+y',
  'Escape',
  'Delete',
  'End',
  'Home',
];

/** Runs in the page. Playwright's own file chooser keeps each input's panel alive, which would count as growth. */
function answerFileChoosers() {
  addEventListener('click', (event) => {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.type !== 'file') return;
    event.preventDefault();
    const transfer = new DataTransfer();
    transfer.items.add(new File(['A,B,C\na,x,1\nb,x,2\nb,y,1\na,y,\n'], 'cases.csv'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

/** How much a measure may rise over the second half of the run, if it rises in every round of it. */
const ALLOWANCE = { wasmBytes: 2e6, heapBytes: 2e6, nodes: 200, listeners: 40, workers: 1 };

/**
 * Park and Miller's generator.
 * @param {number} seed
 */
function generator(seed) {
  const next = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  /** @type {<T>(choices: T[]) => T} */
  const pick = (choices) => choices[Math.floor(next() * choices.length)];
  return { next, pick };
}

/**
 * Scrolls to a control, most often one of the open dialog or panel, and describes it.
 * @param {Page} page
 * @param {() => number} next
 */
function chooseControl(page, next) {
  return page.evaluate(([controls, where, which]) => {
    const areas = [
      'dialog[open]',
      where < 0.6 ? '.panel' : 'dialog[open]',
      where < 0.97 ? 'main' : 'header',
      'body',
    ];
    const usable = (/** @type {string} */ area) =>
      [...document.querySelectorAll(`${area} ${controls}`)].filter(
        (control) => control.checkVisibility() && !control.matches(':disabled, .tabs *, .close-panel, nav *'),
      );
    const found = areas.map(usable).find((all) => all.length > 0) ?? [document.body];
    const control = found[Math.floor(which * found.length)];
    control.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const kind = control instanceof HTMLInputElement ? control.type : control.localName;
    const name = control.getAttribute('aria-label') ?? control.textContent ?? '';
    return { x, y, width, height, kind, name: name.slice(0, 40) };
  }, /** @type {const} */ ([CONTROLS, next(), next()]));
}

/**
 * Does one thing with the real mouse and keyboard, and says what.
 * @param {Page} page
 * @param {ReturnType<typeof generator>} random
 */
async function act(page, { next, pick }) {
  if (next() < 0.1) {
    const key = pick(KEYS);
    await page.keyboard.press(key);
    return key;
  }
  const { x, y, width, height, kind, name } = await chooseControl(page, next);
  const across = ['range', 'canvas'].includes(kind) ? next() : 0.5;
  await page.mouse.move(x + across * width, y + height / 2);
  await page.mouse.down();
  if (['range', 'canvas', 'g'].includes(kind) && next() < 0.4) {
    await page.mouse.move(x + 400 * (next() - 0.3), y + 200 * (next() - 0.5), { steps: 2 });
  }
  await page.mouse.up();
  if (kind === 'select') {
    for (const key of ['Escape', pick(['ArrowDown', 'ArrowDown', 'ArrowUp', 'Home', 'End'])])
      await page.keyboard.press(key);
  } else if (['text', 'search', 'textarea'].includes(kind)) {
    const text = pick(kind === 'textarea' ? TEXTS : NUMBERS);
    // Real typing would fill the browser's own undo stack, which keeps each field's panel alive.
    await page.evaluate((value) => {
      const field = document.activeElement;
      if (!field?.matches('textarea, input[type=text], input[type=search]') || field.matches('[readonly]'))
        return;
      Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
    }, text);
    await page.keyboard.press(pick(['Enter', 'Tab']));
    return `${kind} "${name}" = ${JSON.stringify(text)}`;
  }
  return `${kind} "${name}"`;
}

/**
 * A way to reach each page, panel and lesson that leaves the labs as they are.
 * @param {Page} page
 */
async function findPlaces(page) {
  /** @param {string} selector */
  const press = (selector) => page.locator(selector).dispatchEvent('click');
  /** @type {(() => Promise<void>)[]} */
  const places = [];
  for (const name of PAGES) {
    const go = () => press(`header nav a[href="#/${name}"]`);
    await go();
    await settled(page);
    places.push(go);
    for (const id of await panelIds(page)) places.push(() => go().then(() => press(`[data-testid=${id}]`)));
    if (name === 'lessons')
      for (const link of await placesIn(page, name)) places.push(() => follow(page, link));
  }
  return places;
}

/**
 * Memory in use, always on the same screen.
 * @param {Page} page
 * @param {import('@playwright/test').CDPSession} session
 */
async function measure(page, session) {
  await follow(page, '#/practice?lang=en');
  await settled(page);
  await session.send('HeapProfiler.collectGarbage');
  await nextFrame(page);
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const { usedSize: heapBytes } = await session.send('Runtime.getHeapUsage');
  const wasmBytes = await page.locator('#boot').evaluate(async (boot) => {
    const glue = await import(new URL('bayes-lab.js', /** @type {HTMLScriptElement} */ (boot).src).href);
    return Number((await glue.default()).memory.buffer.byteLength);
  });
  return { wasmBytes, heapBytes, nodes, listeners, workers: page.workers().length };
}

test('random actions cause no panic, no NaN and no steady growth in memory', async ({
  page,
  context,
  faults,
}) => {
  test.setTimeout(1_800_000);
  const random = generator(SEED);
  await page.addInitScript(answerFileChoosers);
  await page.addInitScript(`Math.random = (${generator})(${SEED}).next; print = () => {};`);
  await open(page);
  const [places, session] = [await findPlaces(page), await context.newCDPSession(page)];
  /** @type {string[]} */
  const trail = [];
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    let place = -1;
    for (let action = 0; action < ACTIONS_A_ROUND; action++) {
      if (place < Math.floor((action * places.length) / ACTIONS_A_ROUND)) {
        await page.keyboard.press('Escape');
        await places[++place]();
      }
      trail.push(await act(page, random));
      const found = [...faults, ...(await flaws(page))];
      if (found.length > 0)
        throw new Error([...found, `at ${page.url()}, after`, ...trail.slice(-12)].join('\n'));
    }
    await page.keyboard.press('Escape');
    rounds.push(await measure(page, session));
  }
  console.table(rounds);

  const growing = Object.entries(ALLOWANCE).filter(([name, allowance]) => {
    const series = rounds.slice(ROUNDS / 2 - 1).map((round) => Number(Reflect.get(round, name)));
    const alwaysRises = series.every((now, index) => index === 0 || now > series[index - 1]);
    return alwaysRises && series[series.length - 1] - series[0] > allowance;
  });
  expect(growing).toEqual([]);
});
