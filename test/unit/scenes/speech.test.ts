import { expect, test } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { AS_WRITTEN } from '../../../src/scenes/maze/maze-texts';
import { markForeign } from '../../../src/ui/mixed-text';
import { behaviourIn, describeObject, moveSpeech, surroundings } from '../../../src/scenes/maze/speech';

test('a mask promises more moves only where the limit is on show', () => {
  const maskWith = (moves) =>
    behaviourIn(createMazeWorld(mazeWith({ grid: ['#####', '#1@>#', '#####'], solution: 'rr', moves })), '@');
  expect(maskWith(5)).toContain('more moves');
  expect(maskWith(2000)).toContain('holds them up');
});

/** The field right of the shield, in cell 9, is the gate of a word on the row below the wall. */
function gated(top, clue = '') {
  const word = { spelling: 'at', at: { x: 3, y: 3 }, direction: 'across', clue, opens: [{ x: 2, y: 1 }] };
  return createMazeWorld(
    mazeWith({ grid: ['#######', top, '#.#####', '#.a.t.#', '#######'], words: [word] }),
  );
}

test('a gate is told by its word’s length, place and clue, and never by its spelling', () => {
  const opener = 'It dissolves when a word of 2 letters is spelt (1 right, 2 down from it).';
  expect(describeObject(gated('#1|..>#'), 9, AS_WRITTEN)).toEqual({ name: 'Gate', behaviour: opener });
  expect(surroundings(gated('#1|..>#', 'Where'))).toContain(`Right: gate. ${opener} Clue: Where.`);
});

test('a gate says how it is entered only if walls do not prevent it', () => {
  expect(describeObject(gated('#1-..>#'), 9, AS_WRITTEN).behaviour).toContain('moving left or right');
});

test('a gate does not give away blanks that a map piece still hides', () => {
  expect(describeObject(gated('#1|{}>#'), 9, AS_WRITTEN).behaviour).toBe(
    'It dissolves when a word of 2 letters is spelt.',
  );
});

test('a word that is spelt is marked, to be spoken in its own language', () => {
  expect(moveSpeech([{ type: 'solved', word: 0 }], gated('#1|..>#'), AS_WRITTEN)).toContain(
    markForeign('at'),
  );
});
