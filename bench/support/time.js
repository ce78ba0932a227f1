// Times what a learner waits for, inside the page.

export * from '../../e2e/support/site.js';

/**
 * One event. Each target is a CSS selector. `until` is a selector that must match before the clock
 * stops, for work that goes to the worker.
 * @typedef {({ click: string } | { input: string, value: string } | { key: string, on?: string })
 *   & { until?: string }} Step
 */

/**
 * Milliseconds from an event until its result is rendered and laid out. Work that it puts off to
 * the next frame counts; the idle wait for that frame does not.
 * @param {import('@playwright/test').Page} page
 * @param {Step} step
 */
export function timeOnce(page, step) {
  return page.evaluate(async (step) => {
    const task = () =>
      new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(null);
      });
    const laidOut = () => {
      document.body.getBoundingClientRect();
      return performance.now();
    };
    /** @param {string} selector */
    const appears = (selector) =>
      new Promise((done) => {
        const check = () => document.querySelector(selector) && done(observer.disconnect());
        const observer = new MutationObserver(check);
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        check();
      });

    const selector = 'click' in step ? step.click : 'input' in step ? step.input : (step.on ?? 'body');
    const target = document.querySelector(selector);
    if (!target || target.matches(':disabled')) throw new Error(`nothing usable matches ${selector}`);
    const box = target.getBoundingClientRect();
    const how = { bubbles: true, cancelable: true };
    const where = { ...how, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const pointer = { ...where, pointerId: 1, pointerType: 'mouse', isPrimary: true };

    await new Promise(requestAnimationFrame);
    await task();
    let frameStart = Infinity;
    requestAnimationFrame(() => (frameStart = performance.now()));
    // Yew pauses a long render by this clock, and the rest would then go uncounted.
    const [clock, stopped] = [Date.now, Date.now()];
    Date.now = () => stopped;
    const start = performance.now();
    if ('click' in step) {
      for (const type of ['pointerdown', 'pointerup', 'click']) {
        target.dispatchEvent(new PointerEvent(type, pointer));
        await Promise.resolve();
      }
    } else if ('input' in step) {
      Reflect.set(target, 'value', step.value);
      target.dispatchEvent(new Event(target.matches('select') ? 'change' : 'input', how));
    } else {
      target.dispatchEvent(new KeyboardEvent('keydown', { ...how, key: step.key }));
    }
    await task();
    if (step.until) await appears(step.until);
    const handled = laidOut();
    Date.now = clock;
    if (frameStart < handled) return handled - start;
    await new Promise(requestAnimationFrame);
    return handled - start + (laidOut() - frameStart);
  }, step);
}

/**
 * Repeats an interaction, and gives two cells for a benchmark's row.
 * @param {import('@playwright/test').Page} page
 * @param {Step | ((run: number) => Step | Promise<Step>)} step A function may prepare each run, untimed.
 */
export async function time(page, step, runs = 21) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    times.push(await timeOnce(page, typeof step === 'function' ? await step(run) : step));
  }
  return summarise(times);
}

/** @param {number[]} times */
export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return { 'Median (ms)': sorted[sorted.length >> 1], 'Worst (ms)': sorted[sorted.length - 1] };
}
