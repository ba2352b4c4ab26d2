import assert from 'node:assert/strict';
import type { Browser, Page } from '@playwright/test';
import { freshPage, openFullMaze, percentile, settled, withGame } from './browser';
import { timeFrames } from './scrolling';

const SIDE = 128;
const STROKES = 4;
const MOVES_IN_A_STROKE = 30;
/** A place on the board, in a window of 1280×720. */
const MIDDLE = { x: 500, y: 360 };

/** Drags the mouse in arcs about the middle of the board. Each move waits for a frame. */
async function scribble(page: Page, button: 'left' | 'middle'): Promise<void> {
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const radius = 120 + stroke * 45;
    for (let move = 0; move <= MOVES_IN_A_STROKE; move++) {
      const angle = stroke * 1.7 + move * 0.1;
      await page.mouse.move(MIDDLE.x + radius * Math.cos(angle), MIDDLE.y + radius * Math.sin(angle));
      if (move === 0) await page.mouse.down({ button });
    }
    await page.mouse.up({ button });
  }
}

async function edit(browser: Browser, url: string): Promise<string> {
  const page = await freshPage(browser);
  await openFullMaze(page, url, SIDE);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Edit a copy' }).click();
  await page.getByRole('button', { name: 'Mask', exact: true }).click();

  const measure = async (
    name: string,
    changes: 'draft' | 'board',
    act: () => Promise<void>,
  ): Promise<string> => {
    const before = (await settled(page)).editor![changes];
    const times = await timeFrames(browser, page, () => act().then(() => settled(page)));
    assert.notDeepEqual((await settled(page)).editor![changes], before, `${name} changed nothing.`);
    const [typical, slow, worst] = [50, 95, 100].map((percent) => percentile(times, percent).toFixed(1));
    return `${name} ${slow} ms (median ${typical}, worst ${worst}, ${times.length} frames)`;
  };
  const zoomIn = async (): Promise<void> => {
    await page.mouse.move(MIDDLE.x, MIDDLE.y);
    for (let notch = 0; notch < 20; notch++) await page.mouse.wheel(0, -40);
  };
  return [
    await measure('painting, zoomed right out', 'draft', () => scribble(page, 'left')),
    await measure('zooming in', 'board', zoomIn),
    await measure('panning', 'board', () => scribble(page, 'middle')),
    await measure('painting, zoomed in', 'draft', () => scribble(page, 'left')),
  ].join('\n');
}

export function benchEditor(): Promise<string> {
  return withGame((browser, url) => edit(browser, `${url}?renderer=canvas`));
}
