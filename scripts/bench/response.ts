import { freshPage, goTo, openFullMaze, settled, withGame } from './browser';

const PRESSES = 20;
const IDLE_MS = 5000;

declare global {
  interface Window {
    /** For each key press, the frame that first showed a change: 1 is the next. */
    framesToShow: number[];
  }
}

/** Compares the canvas, at the end of each frame after a key, with what it showed before the key. */
function watchKeys(): void {
  const canvas = document.querySelector<HTMLCanvasElement>('#canvas canvas')!;
  window.framesToShow = [];
  let before = '';
  const look = (frame: number): void => {
    // A resize observer is called after all of a frame's animation callbacks, and before it is painted.
    const endOfFrame = new ResizeObserver(() => {
      endOfFrame.disconnect();
      if (canvas.toDataURL() !== before) window.framesToShow.push(frame);
      else look(frame + 1);
    });
    requestAnimationFrame(() => endOfFrame.observe(canvas));
  };
  addEventListener(
    'keydown',
    () => {
      before = canvas.toDataURL();
      look(1);
    },
    { capture: true },
  );
}

export function benchKey(): Promise<string> {
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    // A WebGL canvas cannot be read between frames.
    await openFullMaze(page, `${url}?renderer=canvas`, 32);
    await page.evaluate(watchKeys);
    for (let press = 1; press <= PRESSES; press++) {
      await page.keyboard.press('ArrowDown');
      await page.waitForFunction((count) => window.framesToShow.length === count, press, { polling: 20 });
      await settled(page);
    }
    const frames = await page.evaluate(() => window.framesToShow);
    const next = frames.filter((frame) => frame === 1).length;
    return `the next frame for ${next} of ${PRESSES} presses; at worst, frame ${Math.max(...frames)}`;
  });
}

export function benchIdle(): Promise<string> {
  const screens = { menu: '#/', maze: '#/maze/xorgramana/1', motus: '#/motus/en', editor: '#/editor' };
  return withGame(async (browser, url) => {
    const page = await freshPage(browser);
    const counts: string[] = [];
    for (const [screen, address] of Object.entries(screens)) {
      await goTo(page, url + address, screen);
      // The frame that shows the screen may still be on its way.
      await page.evaluate(
        () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
      );
      const before = await settled(page);
      await page.waitForTimeout(IDLE_MS);
      counts.push(`${screen} ${(await settled(page)).frames - before.frames}`);
    }
    return counts.join(', ');
  });
}
