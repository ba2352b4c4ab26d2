import assert from 'node:assert/strict';
import type { Browser, Page } from '@playwright/test';
import { freshPage, openFullMaze, percentile, settled, withGame } from './browser';

const STRETCHES = 4;
/** The steps that take the shield across the view, before it scrolls, and those that are then timed. */
const RUN_UP = 10;
const TIMED = 16;
const STEP_MS = 110;
const SCRIPT_EVENTS = ['FireAnimationFrame', 'EventDispatch', 'TimerFire', 'FunctionCall', 'RunMicrotasks'];

/** Times are in microseconds: `dur` by the clock, and `tdur` of the thread's own work. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** The milliseconds of CPU that scripts used in each frame that ran an animation, input and timers included. */
function scriptTimes(events: TraceEvent[]): number[] {
  const thread = events.find(({ name }) => name === 'FireAnimationFrame')!.tid;
  const frames = [{ ms: 0, isDrawn: false }];
  let countedUntil = 0;
  const inOrder = events
    .filter(({ tid }) => tid === thread)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  for (const { name, ts, dur = 0, tdur = dur } of inOrder) {
    if (name === 'BeginMainThreadFrame') frames.push({ ms: 0, isDrawn: false });
    if (!SCRIPT_EVENTS.includes(name) || ts < countedUntil) continue;
    countedUntil = ts + dur;
    frames.at(-1)!.ms += tdur / 1000;
    frames.at(-1)!.isDrawn ||= name === 'FireAnimationFrame';
  }
  return frames.filter(({ isDrawn }) => isDrawn).map(({ ms }) => ms);
}

/** The script time of each frame that is drawn during `act`. */
export async function timeFrames(
  browser: Browser,
  page: Page,
  act: () => Promise<unknown>,
): Promise<number[]> {
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'],
  });
  await act();
  return scriptTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

async function walk(page: Page, key: string, steps: number): Promise<void> {
  for (let step = 0; step < steps; step++) {
    await page.keyboard.press(key);
    await page.waitForTimeout(STEP_MS);
  }
}

async function scroll(browser: Browser, url: string, side: number): Promise<string> {
  const page = await freshPage(browser);
  await openFullMaze(page, url, side);
  const times: number[] = [];
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const key = stretch % 2 === 0 ? 'ArrowDown' : 'ArrowUp';
    await walk(page, key, RUN_UP);
    const before = await settled(page);
    times.push(...(await timeFrames(browser, page, () => walk(page, key, TIMED))));
    assert.ok(
      Math.abs((await settled(page)).view!.y - before.view!.y) > TIMED / 2,
      'The view did not scroll.',
    );
  }
  await page.close();
  return `${side}×${side} ${percentile(times, 95).toFixed(2)} ms (median ${percentile(times, 50).toFixed(2)}, ${times.length} frames)`;
}

export function benchScrolling(renderer: 'canvas' | 'webgl'): Promise<string> {
  return withGame(async (browser, url) => {
    const address = `${url}?renderer=${renderer}`;
    return `${await scroll(browser, address, 32)}\n${await scroll(browser, address, 128)}`;
  });
}
