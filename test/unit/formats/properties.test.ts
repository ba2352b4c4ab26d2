import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeMaze, writeReplay } from '../../../src/formats/maze-writer';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_FILE_BYTES } from '../../../src/formats/text';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { mazes, moveLists, seeded } from '../arbitraries';
import { CAT_FLAP, refusalOf, SAMPLES, XORCURSES_MAP_DATA, xorCursesMapOf } from './samples';

test('writing a maze and reading it gives the maze back', () => {
  fc.assert(
    fc.property(mazes(), (maze) => {
      expect(readMaze(Buffer.from(writeMaze(maze)))).toEqual({ maze, warnings: [], replay: null });
    }),
    seeded(300),
  );
});

test('a replay holds its maze, its moves and its origin', () => {
  fc.assert(
    fc.property(mazes(), moveLists(300), (maze, solution) => {
      expect(readMaze(writeReplay(maze, solution, 'xor/3'))).toEqual({
        maze: { ...maze, solution },
        warnings: [],
        replay: { origin: 'xor/3' },
      });
    }),
    seeded(50),
  );
});

test('text with line breaks cannot pass for other keys', () => {
  const { maze } = readMaze(CAT_FLAP);
  expect(readMaze(writeMaze({ ...maze, hint: 'one\r\nmoves: 1' })).maze).toEqual({
    ...maze,
    hint: 'one moves: 1',
  });
});

const PIECES = [
  ...'\n\r\t :;,#%.12+>-|fM0\0é😀',
  '',
  '99999999999999999999',
  'grid:\n',
  'data:\n',
  '\nclue: x\n',
];
const edits = fc.array(
  fc.record({
    at: fc.noBias(fc.nat(9999)),
    removed: fc.constantFrom(0, 1, 1, 1, 2, 33, 5000),
    inserted: fc.constantFrom(...PIECES),
  }),
  { minLength: 1, maxLength: 3 },
);

const mutated = (text, changes) =>
  changes.reduce((result, { at, removed, inserted }) => {
    const index = at % (result.length + 1);
    return result.slice(0, index) + inserted + result.slice(index + removed);
  }, text);

test.each([
  ...Object.entries(SAMPLES).map(([extension, text]) => [extension, (changes) => mutated(text, changes)]),
  ['xcm with good checksums', (changes) => xorCursesMapOf(`${mutated(XORCURSES_MAP_DATA, changes)}0`)],
])('a damaged %s gives a maze that plays, or a message that points into the file', (_, damage) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(edits, (changes) => {
      const text = damage(changes);
      const refusal = refusalOf(Buffer.from(text));
      outcomes.add(refusal === null);
      if (refusal === null) return playAll(createMazeWorld(readMaze(text).maze), 'rdlusrrddl');
      const [, line, column] = /^line ([1-9]\d*), column ([1-9]\d*): \S/.exec(refusal);
      expect(Number(column)).toBeLessThanOrEqual(text.split(/\r\r\n|\r\n|\r|\n/)[line - 1].length + 1);
    }),
    seeded(1500),
  );
  expect(outcomes.size).toBe(2);
});

// A reader that took quadratic time over one of these would run for minutes, past the tests' time limit.
test.each([' ', '\n', '\n x', '\n#', '\nkey: value', '\ntip: 1,1 to 1,1', ' 1', '1', 'a'])(
  'a megabyte of %j is got through wherever it stands',
  (piece) => {
    const filler = piece.repeat((MAX_FILE_BYTES - 2000) / piece.length);
    const outcomes = Object.values(SAMPLES).flatMap((text) =>
      [0, 30, 81, text.length - 4].map((at) => refusalOf(text.slice(0, at) + filler + text.slice(at))),
    );
    expect(outcomes.filter((refusal) => refusal !== null && refusal.length > 250)).toEqual([]);
  },
);
