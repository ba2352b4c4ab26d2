import { expect, test } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { behaviourIn } from '../../../src/scenes/maze/speech';

test('a mask promises more moves only where the limit is on show', () => {
  const maskWith = (moves) =>
    behaviourIn(createMazeWorld(mazeWith({ grid: ['#####', '#1@>#', '#####'], solution: 'rr', moves })), '@');
  expect(maskWith(5)).toContain('more moves');
  expect(maskWith(2000)).toContain('holds them up');
});
