// A seeded learner who does 2,000 things at random, in every page and panel, without reloading.
// Some are double clicks or values that a field refuses, and now and then the connection drops.
// SEED=7 tries another run.

import { PAGES } from './support/pages.js';
import { flaws, panelIds, placesIn, settled } from './support/screens.js';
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
/** No field takes these, though most take their first characters. */
const REFUSED = ['20000000000', '1e999', '0.5x', '3..'];
const FILES = '**/assets*/**';
/** Longer than the address takes to follow the state. */
const ADDRESS_MS = 450;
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

/** Runs in the page. Notes each second click that presses anything but the same control, meant to repeat. */
function watchDoubleClicks() {
  /** @type {WeakRef<Element> | undefined} */
  let first;
  const heard = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest(
      'button, a, summary, label:has([type=checkbox]), [role=button]',
    );
    if (event.detail === 1) first = control ? new WeakRef(control) : undefined;
    if (event.detail !== 2 || !control) return;
    const repeats = control.matches('.repeats, [data-key=undo], [data-key=redo], [data-reveal=next]');
    if (!repeats || control !== first?.deref())
      reportError(new Error(`a second click pressed ${control.outerHTML.slice(0, 200)}`));
  };
  document.addEventListener('click', heard, true);
}

/** How much a measure may rise over the second half of the run, if it rises in every round of it. */
const ALLOWANCE = { wasmBytes: 2e6, heapBytes: 2e6, nodes: 200, listeners: 40, workers: 1 };

const tally = { doubleClicks: 0, refusals: 0, retries: 0 };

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
        (control) =>
          control.checkVisibility() &&
          !control.matches(':disabled, .tabs *, .close-panel, nav *, .failure *'),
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
 * Types into the field that has the focus. Real typing would fill the browser's own undo stack,
 * which keeps each field's panel alive.
 * @param {Page} page
 * @param {string} text
 */
function enter(page, text) {
  return page.evaluate((value) => {
    const field = document.activeElement;
    if (!field?.matches('textarea, input[type=text], input[type=search]') || field.matches('[readonly]'))
      return;
    Object.assign(field, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
  }, text);
}

/**
 * Types a refused value a character at a time, and checks that the state is as it was.
 * @param {Page} page
 * @param {string} text
 * @param {string} lastKey
 */
async function typeRefused(page, text, lastKey) {
  // A link stays as it was opened until the first action, so one that changes nothing has it spelled out.
  await page.locator('header .tools > select').dispatchEvent('change', { bubbles: true });
  await page.waitForTimeout(ADDRESS_MS);
  const before = page.url();
  await page.waitForTimeout(ADDRESS_MS);
  const isPlaying =
    page.url() !== before || (await page.getByRole('button', { name: /Pause|一時停止|暂停/ }).count()) > 0;
  for (let length = 1; length <= text.length; length++) await enter(page, text.slice(0, length));
  await page.keyboard.press(lastKey);
  await page.waitForTimeout(ADDRESS_MS);
  if (!isPlaying) await expect(page, `after ${text} and ${lastKey}`).toHaveURL(before);
}

/**
 * Does something while no file can be downloaded. Whatever it lacks must then be said, and come with a retry.
 * @template T
 * @param {Page} page
 * @param {() => Promise<T>} action
 */
async function offline(page, action) {
  await page.context().route(FILES, (route) => route.abort());
  const outcome = await action();
  await nextFrame(page);
  await page.waitForFunction(
    () => document.querySelector('.failure') || !document.querySelector('.pending, [aria-busy=true]'),
  );
  await page.context().unroute(FILES);
  // What was asked for just before the connection returned may still fail.
  await expect(async () => {
    if (await page.getByTestId('retry').count()) {
      await page.getByTestId('retry').dispatchEvent('click', {}, { timeout: 1000 });
      tally.retries++;
    }
    await nextFrame(page);
    await expect(page.locator('.failure, .pending, [aria-busy=true]')).toHaveCount(0, { timeout: 2000 });
  }).toPass({ timeout: 60_000 });
  await expect(page.locator('main > :not(.notices)').first()).toBeAttached();
  return outcome;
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
  const drags = ['range', 'canvas', 'g'].includes(kind) && next() < 0.4;
  if (drags) {
    await page.mouse.move(x + 400 * (next() - 0.3), y + 200 * (next() - 0.5), { steps: 2 });
  }
  await page.mouse.up();
  if (kind === 'select') {
    for (const key of ['Escape', pick(['ArrowDown', 'ArrowDown', 'ArrowUp', 'Home', 'End'])])
      await page.keyboard.press(key);
  } else if (kind === 'text' && next() < 0.25 && (await page.locator('.number-field input:focus').count())) {
    const text = pick(REFUSED);
    await typeRefused(page, text, pick(['Enter', 'Tab', 'Escape']));
    tally.refusals++;
    return `"${name}" refuses ${text}`;
  } else if (['text', 'search', 'textarea'].includes(kind)) {
    const text = pick(kind === 'textarea' ? TEXTS : NUMBERS);
    await enter(page, text);
    await page.keyboard.press(pick(['Enter', 'Tab']));
    return `${kind} "${name}" = ${JSON.stringify(text)}`;
  } else if (!drags && next() < 0.15) {
    await nextFrame(page);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    tally.doubleClicks++;
    return `${kind} "${name}" twice`;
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
  /** @type {(() => Promise<void>)[][]} The steps to each. */
  const places = [];
  for (const name of PAGES) {
    const go = () => press(`header nav a[href="#/${name}"]`);
    await go();
    await settled(page);
    places.push([go]);
    for (const id of await panelIds(page)) places.push([go, () => press(`[data-testid=${id}]`)]);
    if (name === 'lessons')
      for (const link of await placesIn(page, name)) places.push([() => follow(page, link)]);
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
  // The page remembers the last control pressed, and with it the screen that it stood on.
  await page.mouse.click(1, 1);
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
  await page.addInitScript(watchDoubleClicks);
  await page.addInitScript(`Math.random = (${generator})(${SEED}).next; print = () => {};`);
  await open(page);
  const places = await findPlaces(page);
  // Afresh, so that every late file is still to be downloaded.
  await open(page);
  const session = await context.newCDPSession(page);
  /** @type {string[]} */
  const trail = [];
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    let place = -1;
    for (let action = 0; action < ACTIONS_A_ROUND; action++) {
      if (place < Math.floor((action * places.length) / ACTIONS_A_ROUND)) {
        await page.keyboard.press('Escape');
        for (const step of places[++place]) await (random.next() < 0.3 ? offline(page, step) : step());
      }
      const step = () => act(page, random);
      trail.push(await (random.next() < 0.03 ? offline(page, step) : step()));
      const found = [...faults, ...(await flaws(page))];
      if (found.length > 0)
        throw new Error([...found, `at ${page.url()}, after`, ...trail.slice(-12)].join('\n'));
    }
    await page.keyboard.press('Escape');
    rounds.push(await measure(page, session));
  }
  console.table(rounds);
  console.table(tally);
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);

  const growing = Object.entries(ALLOWANCE).filter(([name, allowance]) => {
    const series = rounds.slice(ROUNDS / 2 - 1).map((round) => Number(Reflect.get(round, name)));
    const alwaysRises = series.every((now, index) => index === 0 || now > series[index - 1]);
    return alwaysRises && series[series.length - 1] - series[0] > allowance;
  });
  expect(growing).toEqual([]);
});
