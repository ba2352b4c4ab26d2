import type { InputTarget } from './context';

// A player who taps a key over and over, to walk or to step, is a tap or two late in seeing that the screen has
// changed. Those taps belong to the screen on which the run began. Any other key acts at once.

/** A run ends at a pause half as long again as the gap before it, kept within these limits. */
const SHORTEST_PAUSE_MS = 450;
const LONGEST_PAUSE_MS = 900;

let run: { holder: string; target: InputTarget } | null = null;
let lastPressAt = 0;
let lastGap = 0;

/** Called when a key or button sets off an action that repeats. */
export function startKeyRun(holder: string, target: InputTarget): void {
  run = { holder, target };
}

export function endKeyRun(): void {
  run = null;
}

/** Call for every press. True if it only carries on a run from another screen, and must do nothing. */
export function runsOn(holder: string, target: InputTarget, time: number): boolean {
  const gap = time - lastPressAt;
  const isSameKey = run?.holder === holder && gap <= LONGEST_PAUSE_MS;
  if (!isSameKey || gap > Math.max(SHORTEST_PAUSE_MS, lastGap * 1.5)) endKeyRun();
  lastGap = isSameKey ? gap : 0;
  lastPressAt = time;
  return run !== null && run.target !== target;
}
