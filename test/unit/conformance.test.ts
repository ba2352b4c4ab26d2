import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  hasOriginals,
  originalGames,
  originalPath,
  readJsonLines,
  WITHOUT_ORIGINALS,
} from '../../scripts/originals';
import { readMaze } from '../../src/formats/read-maze';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { report } from '../../src/maze/status';

function played(maze, moves) {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return report(world);
}

const cases = (name) => readJsonLines(`test/data/conformance/${name}.jsonl`);

for (const { maze: text, expect: expected } of cases('named')) {
  const { maze } = readMaze(text);
  test(maze.title, () => expect(played(maze, maze.solution)).toEqual(expected));
}

test.each(['xor-moves', 'xorgramana-moves', 'xor-games', 'xorgramana-games'])('every case of %s', (name) => {
  expect(cases(name).length).toBeGreaterThan(400);
  for (const { maze: text, expect: expected } of cases(name)) {
    const { maze } = readMaze(text);
    expect(played(maze, maze.solution), text).toEqual(expected);
  }
});

test('every long game on the 1987 mazes', ({ skip }) => {
  skip(!hasOriginals, WITHOUT_ORIGINALS);
  for (const { file, moves, expect: expected } of originalGames()) {
    expect(played(readMaze(readFileSync(originalPath(file))).maze, moves), file).toEqual(expected);
  }
});
