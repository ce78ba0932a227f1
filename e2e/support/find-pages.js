// Runs before the tests are declared, so that each page in the site's header gets its sweeps.

import { chromium } from '@playwright/test';
import { chromiumOptions } from './browsers.js';
import { settled } from './screens.js';
import { serve } from './server.js';
import { open } from './site.js';

export default async function findPages() {
  const server = await serve();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ baseURL: server.url, serviceWorkers: 'block' });
    await open(page);
    const found = [];
    for (const link of await page.locator('header nav a').all()) {
      await link.click();
      await settled(page);
      const name = (await link.getAttribute('href'))?.replace('#/', '');
      found.push({ name, isLab: await page.locator('main > .lab').isVisible() });
    }
    if (!found.some(({ isLab }) => isLab)) throw new Error('the header leads to no lab');
    process.env.BAYES_LAB_PAGES = JSON.stringify(found);
  } finally {
    await browser.close();
    await server.close();
  }
}
