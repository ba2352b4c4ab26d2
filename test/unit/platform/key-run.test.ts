import { expect, test } from 'vitest';
import { endKeyRun, runsOn, startKeyRun } from '../../../src/platform/input/key-run';

const [maze, prompt] = [{}, {}];

test.each([
  ['quick taps go on being dropped', [0, 200], 'KeyS', [400, 600, 800], [true, true, true]],
  ['so do slow, steady taps', [0, 600], 'KeyS', [1250], [true]],
  ['a pause ends the run', [0, 200], 'KeyS', [700, 800], [false, false]],
  ['one press is a short run', [0], 'KeyS', [500], [false]],
  ['another key acts at once', [0, 200], 'KeyR', [210], [false]],
])('after a change of screen, %s', (_name, before, key, after, dropped) => {
  endKeyRun();
  for (const time of before) {
    expect(runsOn('KeyS', maze, time)).toBe(false);
    startKeyRun('KeyS', maze);
  }
  expect(after.map((time) => runsOn(key, prompt, time))).toEqual(dropped);
});
