import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_MOVES } from '../../../src/maze/maze';
import { winsFrom } from '../../../src/maze/trial';
import { Adviser } from '../../../src/solver/hints/adviser';
import { precedentOf } from '../../../src/solver/hints/precedent';
import { AbstractState } from '../../../src/solver/plans/abstract-state';
import { solve } from '../../../src/solver/solve';
import { worldAfter } from '../../../src/solver/strategies';

const mazeIn = (file) => readMaze(readFileSync(`levels/${file}`)).maze;
const FILES = ['xorgramana', 'xor'].flatMap((set) =>
  readdirSync(`levels/${set}`).map((file) => `${set}/${file}`),
);

test('the rest of a bundled solution, as subplans, still wins, and meets each goal once', () => {
  // A macro move names no shield, and in these two the planner's rule for choosing one is not the solution's.
  for (const file of FILES.filter((name) => !/every-cloud|short-fuse/.test(name))) {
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
])(
  'the planner mends the solution of %s where a room must now be done another way',
  (file, kept, strayed) => {
    const maze = mazeIn(file);
    const after = maze.solution.slice(0, kept) + strayed;
    const precedent = precedentOf(maze, maze.solution, kept);
    const { solution } = solve(maze, { after, precedent, seconds: 40, takesFirst: true });
    expect(winsFrom(worldAfter(maze, after), solution)).toBe(true);
  },
);

test.each([
  ['doomed', 'a room that needs a blast from outside', 'xor/14-pass-the-parcel.maze', 291, 'ldlluududududd'],
  ['hopeful', 'a room that can be done another way', 'xor/02-low-tide.maze', 218, 'srslrrlssrdudd'],
])('the outlook is %s for %s', (outlook, _, file, kept, strayed) => {
  const maze = mazeIn(file);
  let readings = 0;
  const adviser = new Adviser(maze, () => (readings += 1));
  expect(adviser.isLost(maze.solution.slice(0, kept) + strayed, 0.3)).toBe(false);
  expect(adviser.outlook).toBe(outlook);
});
