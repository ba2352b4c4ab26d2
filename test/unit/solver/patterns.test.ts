import { expect, it } from 'vitest';
import { randomRoom } from '../../../scripts/bench/rooms';
import { readMaze } from '../../../src/formats/read-maze';
import { mark, restoreState, saveState, undoTo } from '../../../src/maze/journal';
import type { Maze } from '../../../src/maze/maze';
import { MOVES } from '../../../src/maze/moves';
import { createMazeWorld, play } from '../../../src/maze/play';
import { statusOf } from '../../../src/maze/status';
import { MOVES_USED } from '../../../src/maze/world';
import { WinGoal } from '../../../src/solver/win-goal';
import { breadthFirst, randomMaze } from './mazes';

const SEEDS = Number(process.env.SOLVER_SEEDS ?? 600) / 2;

function refinedGoal(maze: Maze) {
  const world = createMazeWorld(maze);
  const goal = new WinGoal(world);
  goal.refine(Infinity);
  return { world, goal };
}

/** Every position that can be won, with its estimate and its true distance. None if the maze has too many. */
function winnablePositions(maze: Maze, limit: number) {
  const { world, goal } = refinedGoal({ ...maze, moves: 2000 });
  const positions = [{ state: saveState(world), estimate: goal.estimate(world), parents: [] }];
  const known = new Map([[world.memory.join(), positions[0]]]);
  const distances = new Map();
  for (const position of positions) {
    if (positions.length > limit) return [];
    restoreState(world, position.state);
    for (const move of MOVES) {
      const before = mark(world);
      play(world, move);
      if (statusOf(world) === 'won') distances.set(position, 1);
      if (statusOf(world) === 'playing') {
        world.counters[MOVES_USED] = 0;
        const key = world.memory.join();
        if (!known.has(key)) {
          known.set(key, { state: saveState(world), estimate: goal.estimate(world), parents: [] });
          positions.push(known.get(key));
        }
        known.get(key).parents.push(position);
      }
      undoTo(world, before);
    }
  }
  for (const [{ parents }, distance] of distances)
    for (const parent of parents) if (!distances.has(parent)) distances.set(parent, distance + 1);
  return [...distances].map(([{ estimate }, distance]) => ({ estimate, distance }));
}

it('pattern databases overestimate no position of seeded mazes', { timeout: SEEDS * 200 }, () => {
  let checked = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const maze = randomMaze(seed, ['', 'fgo', 'tiu', 'bcn'][seed % 4], true);
    const positions = winnablePositions(maze, Math.min(SEEDS, 3000));
    expect(
      positions.filter(({ estimate, distance }) => estimate > distance),
      `seed ${seed}`,
    ).toEqual([]);
    checked += positions.length;
  }
  expect(checked).toBeGreaterThan(10 * SEEDS);
});

const room = (word: string, grid: string) =>
  readMaze(`word: ${word} across\ngrid:\n${grid.replaceAll('/', '\n')}`).maze;

function estimateOf(maze: Maze) {
  const { world, goal } = refinedGoal(maze);
  return goal.estimate(world);
}

it('counts the walks between pushes', () => {
  const maze = room('ae at 3,3', '#######/#1....#/#.e.a.#/#.....#/#>....#/#######');
  expect(estimateOf(maze)).toBe(breadthFirst(maze, 20_000));
});

it('lets the shield hold a letter up as the word is spelt', () => {
  // The u is pushed from under the f, and rises into the blank beside it.
  const maze = room('fu at 2,1', '######/##f.##/#1u.>#/######');
  expect([estimateOf(maze), breadthFirst(maze)]).toEqual([3, 3]);
});

it('sees at once when the letter that holds one up would have to slide through it', () => {
  expect(estimateOf(randomRoom(238))).toBe(Infinity);
});

it.each([
  [
    'only a letter that could never come back would stop a slide',
    'ta at 2,2',
    '########/#......#/#....t.#/#..a...#/#1....>#/########',
  ],
  [
    'no letter would be left to hold one up',
    'fa at 3,2',
    '########/#......#/#.f..a.#/#.#....#/#......#/#1....>#/########',
  ],
])('sees at once when %s', (_, word, grid) => {
  expect(estimateOf(room(word, grid))).toBe(Infinity);
});
