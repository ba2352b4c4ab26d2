import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { verifiedSolution } from '../../../src/maze/trial';

const FOLDER = 'scripts/bench/held-out';

// The benchmark counts a failure against the solver, which is fair only if the maze can be won.
test.each(readdirSync(FOLDER))('the held-out maze %s is won by its stored solution', (name) => {
  const { maze } = readMaze(readFileSync(`${FOLDER}/${name}`));
  expect(verifiedSolution(maze)).toBe(maze.solution);
});
