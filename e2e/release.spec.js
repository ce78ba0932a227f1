// Offline use, new deploys, two copies on one host, and the content security policy.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assetsFolder, deriveRelease } from './support/release.js';
import { placesIn, settled } from './support/screens.js';
import { serve } from './support/server.js';
import { test as base, expect, expectValue, follow, open, started } from './support/test.js';

/** @typedef {import('@playwright/test').Page} Page */
/** @typedef {Awaited<ReturnType<typeof serve>> & { mounts: Record<string, string> }} Host */

const [SITE, FORK] = ['/lab/', '/lab/fork/'];

const test = base.extend(
  /** @type {import('@playwright/test').Fixtures<{ host: Host }, { releases: string[] }, import('@playwright/test').PlaywrightTestOptions>} */ ({
    releases: [
      async ({}, use) => {
        const folder = mkdtempSync(join(tmpdir(), 'bayes-lab-'));
        await use(['1', '2', '3', '4'].map((version) => deriveRelease(join(folder, version), version)));
        rmSync(folder, { recursive: true });
      },
      { scope: 'worker', timeout: 600_000 },
    ],
    host: async ({ releases }, use) => {
      const mounts = { [SITE]: releases[0], [FORK]: releases[0] };
      const server = await serve(mounts);
      await use({ ...server, mounts });
      server.close();
    },
    baseURL: ({ host }, use) => use(host.url),
  }),
);

test.use({ serviceWorkers: 'allow' });

/** @param {Page} page */
const versionOf = (page) =>
  page.locator('#boot').evaluate((boot) => String(boot.getAttribute('src')).split('/')[0]);

/** @param {Page} page */
const cacheNames = (page) => page.evaluate(() => caches.keys());

/**
 * Waits until the page's own version is stored and its service worker is in charge.
 * @param {Page} page
 */
async function stored(page) {
  const isStored = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const cacheName = new URL('.', /** @type {HTMLScriptElement} */ (document.getElementById('boot')).src)
      .href;
    const scope = new URL('.', location.href).href;
    const whole = await caches.match(scope, { cacheName });
    const { active, installing, waiting } = registration ?? {};
    return Boolean(
      whole && registration?.scope === scope && !installing && !waiting && active?.state === 'activated',
    );
  };
  await expect.poll(() => page.evaluate(isStored), { timeout: 60_000 }).toBe(true);
}

/**
 * Uses each kind of file that loads late: the worker, a part of the wasm, figure.js, a lesson, a bundle and another language.
 * @param {Page} page
 */
async function useLateFiles(page) {
  await page.getByTestId('share').click();
  await expect(page.getByTestId('share-qr')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.locator('.export summary').first().click();
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'SVG' }).click()]);
  await follow(page, '#/lessons');
  await settled(page);
  await follow(page, (await placesIn(page, 'lessons'))[0]);
  await expect(page.locator('main math').first()).toBeVisible();
  await follow(page, '#/challenges?lang=ja');
  await expect(page.getByText('表が 3 回続いたら')).toBeVisible();
  await expect(page.getByTestId('message')).toHaveCount(0);
}

test('after one visit, everything works with the server gone', async ({ page, host }) => {
  await open(page);
  await stored(page);
  host.close();
  await open(page, '#/coin?a=2&flips=HHH');
  await expectValue(page, 'posterior-a', 5);
  await useLateFiles(page);
  await page.goto('./index.html?from=slides#/network');
  await expectValue(page, 'rows', 10);
});

test('a returning reader gets the new version whole, and then has it offline', async ({
  page,
  host,
  releases,
}) => {
  await open(page, '#/coin?flips=HH');
  await stored(page);
  await page.getByTestId('add-head').click();
  await expect(page).toHaveURL(/HHH/);
  host.mounts[SITE] = releases[1];
  await page.reload();
  await expectValue(page, 'posterior-a', 4);
  expect(await versionOf(page)).toBe(assetsFolder(releases[1]));
  expect(assetsFolder(releases[1])).not.toBe(assetsFolder(releases[0]));
  await stored(page);
  host.close();
  await open(page);
  expect(await versionOf(page)).toBe(assetsFolder(releases[1]));
  await useLateFiles(page);
});

test('an open page keeps its version and its work through deploys, and unused versions go', async ({
  page,
  context,
  host,
  releases,
}) => {
  await open(page, '#/coin?flips=HH');
  await stored(page);
  await page.getByTestId('add-head').click();
  for (const release of releases.slice(1)) {
    host.mounts[SITE] = release;
    const other = await context.newPage();
    await open(other);
    await stored(other);
    await other.close();
  }
  const kept = [0, 2, 3].map((version) => `${host.url}${assetsFolder(releases[version])}/`);
  expect(await cacheNames(page)).toEqual(kept);
  await expectValue(page, 'posterior-a', 4);
  await useLateFiles(page);
  expect(await versionOf(page)).toBe(assetsFolder(releases[0]));
});

test.describe('with no service worker to hold the old version', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [lost, wanted] of [
    ['a part', 'open-all-graphs'],
    ['the worker', 'share'],
  ]) {
    test(`a retry of ${lost} after a deploy opens the new version, with the work`, async ({
      page,
      host,
      releases,
    }) => {
      await open(page, '#/coin?flips=HH');
      await page.getByTestId('add-head').click();
      await follow(page, '#/network?data=titanic&graph=Sex->Survived');
      await expectValue(page, 'rows', 2201);
      host.mounts[SITE] = releases[1];
      await page.getByTestId(wanted).click();
      await Promise.all([page.waitForEvent('load'), page.getByTestId('retry').click()]);
      await started(page);
      expect(await versionOf(page)).toBe(assetsFolder(releases[1]));
      await expect(page).toHaveURL(/data=titanic&graph=Sex-/);
      await page.getByTestId('open-all-graphs').click();
      await expect(page.locator('[data-testid=graph-posterior][data-value]')).toBeVisible();
      await page.locator('nav a[href="#/coin"]').click();
      await expectValue(page, 'posterior-a', 4);
    });
  }
});

test('two copies on one host keep their own versions and settings', async ({
  page,
  context,
  host,
  releases,
}) => {
  await open(page);
  await stored(page);
  await page.getByLabel('Language').selectOption('zh');
  const fork = await context.newPage();
  for (const release of releases) {
    host.mounts[FORK] = release;
    await fork.goto('about:blank');
    await fork.goto(host.origin + FORK);
    await started(fork);
    await stored(fork);
    await page.goto('about:blank');
  }
  await expect(fork.locator('html')).toHaveAttribute('lang', 'en');
  host.close();
  await fork.reload();
  await started(fork);
  expect(await versionOf(fork)).toBe(assetsFolder(releases[3]));
  await open(page);
  expect(await versionOf(page)).toBe(assetsFolder(releases[0]));
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('the browser finds the site installable', async ({ page, context }) => {
  await open(page);
  await stored(page);
  const session = await context.newCDPSession(page);
  const { errors, url } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = await (await page.request.get(url)).json();
  for (const { src } of icons) await expect(await page.request.get(src)).toBeOK();
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // A test's browser window is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('the policy stops a request to another origin, and an inline script', async ({ page, site, faults }) => {
  await open(page);
  // The other origin is this run's own second server.
  const outcome = await page.evaluate(async (other) => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    const fetched = await fetch(other, { mode: 'no-cors' }).then(
      () => true,
      () => false,
    );
    return { fetched, ran: document.title === 'ran' };
  }, site);
  expect(outcome).toEqual({ fetched: false, ran: false });
  expect(faults.splice(0).join()).toContain('Content Security Policy');
});
