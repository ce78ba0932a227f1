// Redraws the PNG icons from static/icons/icon.svg. They are square, since each system cuts its own shape.

import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { chromiumOptions } from '../e2e/support/browsers.js';

const square = readFileSync('static/icons/icon.svg', 'utf8').replace(/ rx="\d+"/, '');
const browser = await chromium.launch(chromiumOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(square)}`);
  await page.screenshot({ path: `static/icons/icon-${size}.png` });
}
await browser.close();
