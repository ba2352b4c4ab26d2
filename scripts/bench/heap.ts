import { readdirSync } from 'node:fs';
import { freshPage, goTo, settled, withGame } from './browser';

const bundledMazes = (): string[] =>
  ['xorgramana', 'xor'].flatMap((set) =>
    readdirSync(`levels/${set}`)
      .filter((file) => file.endsWith('.maze'))
      .map((file) => `#/maze/${set}/${parseInt(file)}`),
  );

export function benchHeap(): Promise<string> {
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    const devtools = await page.context().newCDPSession(page);
    const addresses = bundledMazes();
    let visits = 0;
    const heapAfter = async (total: number): Promise<number> => {
      for (; visits < total; visits++) {
        await goTo(page, url + addresses[visits % addresses.length], 'maze');
        await page.keyboard.press(visits % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
        await settled(page);
        await goTo(page, `${url}#/`, 'menu');
      }
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
    };
    const [early, late] = [await heapAfter(10), await heapAfter(100)];
    return `${late.toFixed(2)} MB, against ${early.toFixed(2)} MB: ${((late / early - 1) * 100).toFixed(1)}% more`;
  });
}
