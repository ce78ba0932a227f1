// Photographs the built site. Each combination of fragment, size and language gives one file.
//
//   npm run shot -- '#/coin?a=2' '#/network' --size 1280x720,360x740 --lang en,ja --dark --full
//
// --click SELECTOR (repeatable) acts first, --wait SELECTOR waits, --scale 2 doubles the pixels,
// and --out names the folder.

import { chromium } from '@playwright/test';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromiumOptions } from './browsers.js';
import { serve } from './server.js';
import { nextFrame, open, overflow } from './site.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: 'string', default: '1280x720' },
    lang: { type: 'string', default: 'en' },
    dark: { type: 'boolean', default: false },
    full: { type: 'boolean', default: false },
    click: { type: 'string', multiple: true, default: [] },
    wait: { type: 'string' },
    scale: { type: 'string', default: '1' },
    out: { type: 'string', default: 'target/screenshots' },
  },
});

const server = await serve();
const browser = await chromium.launch(chromiumOptions());

/**
 * @param {string} fragment
 * @param {string} size
 * @param {string} locale
 */
async function photograph(fragment, size, locale) {
  const [width, height] = size.split('x').map(Number);
  const page = await browser.newPage({
    baseURL: server.url,
    viewport: { width, height },
    deviceScaleFactor: Number(options.scale),
    hasTouch: width < 600,
    locale,
    colorScheme: options.dark ? 'dark' : 'light',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await open(page, fragment);
  for (const selector of options.click) await page.locator(selector).first().click();
  if (options.wait) await page.locator(options.wait).first().waitFor();
  await page.waitForLoadState('networkidle');
  await nextFrame(page);
  const name = [fragment.slice(0, 80), size, locale, options.dark ? 'dark' : ''].join(' ').match(/\w+/g);
  const path = join(options.out, `${name?.join('-')}.png`);
  await page.screenshot({ path, fullPage: options.full });
  const { x } = await overflow(page);
  console.log(x > 0 ? `${path} (scrolls sideways by ${x} px)` : path);
  await page.close();
}

try {
  for (const fragment of positionals.length > 0 ? positionals : ['#/coin']) {
    for (const size of options.size.split(',')) {
      for (const locale of options.lang.split(',')) await photograph(fragment, size, locale);
    }
  }
} finally {
  await browser.close();
  server.close();
}
