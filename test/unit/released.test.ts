// What docs/scripting.md offers, called as a script written for the first release calls it.
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link';
import { writeMaze, writeReplay } from '../../src/formats/maze-writer';
import { readMaze } from '../../src/formats/read-maze';
import { FormatError } from '../../src/formats/reading';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { report } from '../../src/maze/status';
import { solve } from '../../src/solver/solve';
import { CAT_FLAP } from './formats/samples';

const { maze } = readMaze(CAT_FLAP);

test('readMaze gives its warnings as sentences', () => {
  expect(readMaze(`colour: red\n${CAT_FLAP}`).warnings).toEqual([
    'line 1, column 1: The unknown key "colour" is ignored.',
  ]);
});

test('readMaze refuses a file with the place and the reason', () => {
  const read = () => readMaze(CAT_FLAP.replace('#1.', '#1?'));
  expect(read).toThrow(FormatError);
  expect(read).toThrow(
    expect.objectContaining({
      name: 'FormatError',
      message: 'line 11, column 3: Unknown glyph: "?".',
      reason: 'Unknown glyph: "?".',
      place: { line: 11, column: 3 },
    }),
  );
});

test('a maze comes back from a file, a replay and a link', () => {
  expect(readMaze(writeMaze(maze)).maze).toEqual(maze);
  expect(readMaze(writeReplay(maze, 'rd', 'xor/3'))).toMatchObject({
    maze: { solution: 'rd' },
    replay: { origin: 'xor/3' },
  });
  expect(readLink(writeLink(maze)).maze).toEqual(maze);
});

test('solve takes its options, and its moves play to the fields of verify --json', () => {
  const options = { after: 'rd', seconds: 30, memoryMegabytes: 64, takesFirst: false, now: Date.now };
  const { result, solution, optimal } = solve(maze, options);
  expect([result, optimal]).toEqual(['solved', true]);
  const world = createMazeWorld(maze);
  playAll(world, `rd${solution}`);
  expect(report(world)).toEqual({
    status: 'won',
    moves: 19,
    movesLeft: 21,
    active: 1,
    masks: 0,
    words: 1,
    walls: true,
    grid: ['#########', '#.....###', '##.....1#', '#cat..###', '#########'],
  });
});
