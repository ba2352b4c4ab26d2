import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import { createGameServer } from '../../src/cli/serve';
import type { Snapshot } from '../../src/scenes/snapshot';
import { findChromium } from '../chromium';

const BUILD = 'dist/web';
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

/** Serves `root` as the command line does, for as long as `use` takes. */
export async function withSite<T>(root: string, use: (url: string) => Promise<T>): Promise<T> {
  const server = createGameServer(root);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}

export async function withGame<T>(use: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await withSite(BUILD, (url) => use(browser, url));
  } finally {
    await browser.close();
  }
}

/** A page with empty caches and storage. */
export async function freshPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  // tsx wraps named functions in this helper, including those that are sent to the page.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

export async function throttle(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
}

/** Runs in the page, and marks the start of the frame after the one that drew the menu. */
export function markUsableMenu(): void {
  const look = (): void => {
    const seen = window.xorgramana?.inspect();
    if (seen?.screen === 'menu' && seen.frames > 0) performance.mark('usable');
    else requestAnimationFrame(look);
  };
  look();
}

/** What these files of the build weigh. */
export function gzippedSize(paths: readonly string[]): string {
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(BUILD + path)).length, 0);
  return `${(bytes / 1000).toFixed(0)} kB in ${paths.length} files`;
}

export async function settled(page: Page): Promise<Snapshot> {
  await page.waitForFunction(() => window.xorgramana?.inspect().busy === false, null, { polling: 20 });
  return page.evaluate(() => window.xorgramana.inspect());
}

export async function goTo(page: Page, url: string, screen: string): Promise<Snapshot> {
  await page.goto(url);
  return arriveAt(page, screen);
}

async function arriveAt(page: Page, screen: string): Promise<Snapshot> {
  await page.waitForFunction((name) => window.xorgramana?.inspect().screen === name, screen, { polling: 20 });
  return settled(page);
}

/** Opens a square maze with an object in every cell, but for a corridor that the shield can walk down. */
export async function openFullMaze(page: Page, url: string, side: number): Promise<void> {
  const filling = 'aefcbo@-|#hvtis';
  const glyphAt = (x: number, y: number): string => {
    if (x === 0 || y === 0 || x === side - 1 || y === side - 1) return '#';
    if (x === side / 2) return y === 1 ? '1' : y === side - 2 ? '>' : '.';
    // Only letters that cannot gravitate into the corridor stand beside it.
    return Math.abs(x - side / 2) === 1 ? 'a' : filling[(x * 7 + y * 11) % filling.length];
  };
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => glyphAt(x, y)).join(''),
  );
  await goTo(page, url, 'menu');
  const buffer = Buffer.from(['grid:', ...rows].join('\n'));
  await page.setInputFiles('input[type=file]', { name: 'full.maze', mimeType: 'text/plain', buffer });
  await arriveAt(page, 'maze');
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
}
