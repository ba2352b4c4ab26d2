import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium';
import { expect, open, pressAll, settled, test } from './game';
import { pixelsOf } from './pixels';

/** With these, 2D canvases live in the GPU process, as they do on a real device. */
const GPU = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
  '--disable-domain-blocking-for-3d-apis',
];

const SCREENS = [
  ['?renderer=canvas#/maze/xorgramana/1'],
  ['?renderer=canvas#/motus/en', 'Enter'],
  ['?renderer=webgl#/editor'],
  // Last, since it shows what the others have stored.
  ['?renderer=canvas#/'],
];

test('every canvas is drawn again after a real reset of the GPU', async ({ baseURL }) => {
  test.slow();
  const browser = await chromium.launch({ executablePath: findChromium(), args: GPU });
  const viewport = { width: 360, height: 400 };
  const context = await browser.newContext({
    baseURL,
    viewport,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const look = async (page) => pixelsOf(page, await page.screenshot(), 3);
  const tabs = [];
  for (const [address, ...keys] of SCREENS) {
    const page = await context.newPage();
    await open(page, address);
    // A tip folds away by the clock.
    await page.addStyleTag({ content: '.tip, .tip-opener { display: none !important }' });
    await pressAll(page, ...keys);
    await settled(page);
    // A canvas of the test's own shows that the reset was real.
    await page.evaluate(() => {
      window.witness = document.createElement('canvas');
      window.witness.oncontextrestored = () => (window.wasReset = true);
      window.witness.getContext('2d').fillRect(0, 0, 9, 9);
    });
    tabs.push({ address, page, before: await look(page) });
  }
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  for (const { address, page, before } of tabs) {
    await page.waitForFunction(() => window.wasReset, null, { polling: 50 });
    const changedShare = async () =>
      (await look(page)).filter((value, index) => Math.abs(value - before[index]) > 24).length /
      before.length;
    await expect.soft.poll(changedShare, { message: address, timeout: 60_000 }).toBeLessThan(0.002);
  }
  await browser.close();
});
