import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium';

// Draws public/icons/icon.svg as the PNG files that home screens need.

/** Android and iOS cut their own shape out of a full square, so those icons have a ground and a margin. */
const ICONS = [
  { name: 'icon-192', size: 192, margin: 0, ground: 'none' },
  { name: 'icon-512', size: 512, margin: 0, ground: 'none' },
  { name: 'maskable-512', size: 512, margin: 19, ground: '#12141a' },
  { name: 'apple-180', size: 180, margin: 12, ground: '#12141a' },
];

const svg = readFileSync('public/icons/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const { name, size, margin, ground } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="display: grid; margin: ${margin}vw; background: ${ground}">${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
