import { readdirSync } from 'node:fs';
import type { CDPSession } from '@playwright/test';
import { freshPage, goTo, settled, withGame } from './browser';

const bundledMazes = (): string[] =>
  ['xorgramana', 'xor'].flatMap((set) =>
    readdirSync(`levels/${set}`)
      .filter((file) => file.endsWith('.maze'))
      .map((file) => `#/maze/${set}/${parseInt(file)}`),
  );

/** The megabytes of the heap that hold compiled code, which grows as the engine optimises and is no leak. */
async function codeSize(devtools: CDPSession): Promise<number> {
  let text = '';
  const gather = ({ chunk }: { chunk: string }): void => void (text += chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', gather);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] === code) bytes += nodes[at + size];
  return bytes / 1e6;
}

function growth(early: number, late: number): string {
  return `${late.toFixed(2)} MB, against ${early.toFixed(2)} MB: ${((late / early - 1) * 100).toFixed(1)}% more`;
}

export function benchHeap(): Promise<string> {
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    const devtools = await page.context().newCDPSession(page);
    const addresses = bundledMazes();
    let visits = 0;
    const heapAfter = async (total: number): Promise<{ all: number; data: number }> => {
      for (; visits < total; visits++) {
        await goTo(page, url + addresses[visits % addresses.length], 'maze');
        await page.keyboard.press(visits % 2 === 0 ? 'ArrowRight' : 'ArrowLeft');
        await settled(page);
        await goTo(page, `${url}#/`, 'menu');
      }
      await devtools.send('HeapProfiler.collectGarbage');
      const all = (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
      return { all, data: all - (await codeSize(devtools)) };
    };
    const [early, late] = [await heapAfter(10), await heapAfter(100)];
    return `${growth(early.all, late.all)}\nwithout compiled code, ${growth(early.data, late.data)}`;
  });
}
