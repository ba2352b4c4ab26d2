import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { build, type Plugin } from 'vite';
import { phaserParts } from '../build/phaser-parts';
import { freshPage, gzippedSize, markUsableMenu, percentile, throttle, withGame, withSite } from './browser';

const LOADS = 7;

/** How long a page takes to become usable with nothing cached, and the paths that it asked for before its first frame. */
async function coldLoad(browser: Browser, url: string): Promise<{ ms: number; paths: string[] }> {
  const page = await freshPage(browser);
  await throttle(page);
  await page.addInitScript(markUsableMenu);
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName('usable').length > 0, null, { polling: 100 });
  const result = await page.evaluate(() => {
    const ms = performance.getEntriesByName('usable')[0].startTime;
    const arrived = performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime + entry.duration < ms);
    return { ms, paths: ['/index.html', ...arrived.map(({ name }) => new URL(name).pathname)] };
  });
  await page.close();
  return result;
}

export async function benchTransfer(): Promise<string> {
  const { paths } = await withGame(coldLoad);
  return gzippedSize(paths);
}

async function buildEmptyPage(outDir: string, plugins: Plugin[]): Promise<void> {
  const root = 'scripts/bench/empty-page';
  await build({ configFile: false, root, base: './', logLevel: 'error', plugins, build: { outDir } });
}

export async function benchLoad(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'xorgramana-bench-'));
  try {
    await buildEmptyPage(join(folder, 'whole'), []);
    await buildEmptyPage(join(folder, 'parts'), [phaserParts()]);
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/compress.ts', folder]);
    const [game, whole, parts] = await withGame((browser, url) =>
      withSite(folder, async (empty) => {
        const urls = [url, `${empty}whole/`, `${empty}parts/`];
        const times = urls.map((): number[] => []);
        // In turn, so that a busy spell slows all three alike.
        for (let round = 0; round < LOADS; round++)
          for (const [index, each] of urls.entries()) times[index].push((await coldLoad(browser, each)).ms);
        return times.map((each) => percentile(each, 50));
      }),
    );
    const against = (ms: number): string => `${(game / ms).toFixed(2)}× (${ms.toFixed(0)} ms)`;
    return `${game.toFixed(0)} ms: ${against(parts)} our parts of Phaser, ${against(whole)} all of Phaser`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
