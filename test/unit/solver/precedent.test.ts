import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_MOVES } from '../../../src/maze/maze';
import { winsFrom } from '../../../src/maze/trial';
import { Adviser } from '../../../src/solver/hints/adviser';
import { precedentOf } from '../../../src/solver/hints/precedent';
import { AbstractState } from '../../../src/solver/plans/abstract-state';
import { worldAfter } from '../../../src/solver/strategies';

const mazeIn = (file) => readMaze(readFileSync(`levels/${file}`)).maze;
const FILES = ['xorgramana', 'xor'].flatMap((set) =>
  readdirSync(`levels/${set}`).map((file) => `${set}/${file}`),
);

test('the rest of a bundled solution, as subplans, still wins, and meets each goal once', () => {
  // There a shield waits beyond a one-way teleport, and a macro move cannot say that the other is to act.
  for (const file of FILES.filter((name) => !name.includes('every-cloud'))) {
    const maze = mazeIn(file);
    for (const first of [0, maze.solution.length >> 1]) {
      const subplans = precedentOf(maze, maze.solution, first);
      const state = new AbstractState(
        worldAfter({ ...maze, moves: MAX_MOVES }, maze.solution.slice(0, first)),
      );
      for (const { macros } of subplans) for (const macro of macros) state.play(macro);
      expect(state.isWon, `${file} from ${first}`).toBe(true);
      const goals = subplans.flatMap((subplan) => subplan.goals);
      expect(new Set(goals).size).toBe(goals.length);
    }
  }
});

test.each([
  ['xor/14-pass-the-parcel.maze', 419, 'lsuddurr'],
  ['xor/02-low-tide.maze', 218, 'srslrrlssrdudd'],
])('a room of %s that must now be done another way gets a hint', (file, kept, strayed) => {
  const maze = mazeIn(file);
  const moves = maze.solution.slice(0, kept) + strayed;
  // The clock counts its own readings, so that the result does not depend on the machine's speed.
  let readings = 0;
  const advice = new Adviser(maze, () => (readings += 0.5)).advise(moves);
  expect(advice.verdict).toBe('way');
  expect(winsFrom(worldAfter(maze, moves), advice.moves)).toBe(true);
});
