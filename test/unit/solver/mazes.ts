import { expect } from 'vitest';
import { checkMaze } from '../../../src/maze/check';
import { mark, restoreState, saveState, undoTo } from '../../../src/maze/journal';
import { mazeWith, type Maze } from '../../../src/maze/maze';
import { MOVES } from '../../../src/maze/moves';
import { createMazeWorld, play, playAll } from '../../../src/maze/play';
import { ruleSetOf } from '../../../src/maze/rule-sets';
import { gridOf, isSolved, report, statusOf } from '../../../src/maze/status';
import { seededRandom } from '../../../src/solver/random';
import { solve } from '../../../src/solver/solve';

export function wins(maze: Maze, moves: string) {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return statusOf(world) === 'won';
}

/** The fewest moves that win, by plain breadth-first search: null if none do, undefined if it is too big. */
export function breadthFirst(maze: Maze, limit = 4000) {
  const world = createMazeWorld(maze);
  const seen = new Set<string>();
  let layer = [saveState(world)];
  for (let depth = 1; layer.length > 0; depth++) {
    const next = [];
    for (const state of layer) {
      restoreState(world, state);
      for (const move of MOVES) {
        const before = mark(world);
        if (!play(world, move)) continue;
        const { status, grid, active, masks } = report(world);
        if (status === 'won') return depth;
        const key = [grid, active, masks, maze.words.map((_, word) => isSolved(world, word))].join();
        if (status === 'playing' && !seen.has(key)) next.push(saveState(world));
        seen.add(key);
        undoTo(world, before);
      }
    }
    if (seen.size > limit) return undefined;
    layer = next;
  }
  return null;
}

const GLYPHS = {
  xor: '##-|@@@ffcchvox[',
  xorgramana: '##-|@aefucrhkvygnwmotibdpqljszx',
};

/** A small maze, in which `featured` glyphs are common. Its words are read off a position that random play reached, so many can be spelt. */
export function randomMaze(seed: number, featured = '', isAlone = false): Maze {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const rules = seed % 3 === 0 && !featured && !isAlone ? 'xor' : 'xorgramana';
  const [width, height] = [5 + below(3), 5 + below(2)];
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (x % (width - 1) && y % (height - 1) ? '.' : '#')),
  );
  const objects = ['1', '>'];
  if (!isAlone) objects.push(...(below(2) ? '2' : ''), ...(below(5) ? '' : '++'));
  for (let copies = featured ? 1 + below(2) : 0; copies > 0; copies--)
    objects.push(featured[below(featured.length)]);
  const count = Math.min(objects.length + 2 + below(6), (width - 2) * (height - 2) - 1);
  while (objects.length < count) objects.push(GLYPHS[rules][below(GLYPHS[rules].length)]);
  const gates = [];
  while (objects.length > 0) {
    const [x, y] = [below(width), below(height)];
    if (rows[y][x] !== '.') continue;
    rows[y][x] = objects.pop()!;
    if ('-|'.includes(rows[y][x])) gates.push({ x, y });
  }
  const grid = rows.map((row) => row.join(''));
  const maze = mazeWith({ rules, grid, moves: below(3) ? 200 : 2 + below(14) });
  if (!ruleSetOf(maze).hasWords) return maze;

  const unspellable = {
    spelling: 'a',
    at: { x: 0, y: 0 },
    direction: 'across' as const,
    opens: [],
    clue: '',
  };
  const world = createMazeWorld({ ...maze, moves: 200, words: [unspellable] });
  for (let words = 1 + below(2); words > 0; words--) {
    for (let move = 0; move < 40; move++) play(world, MOVES[below(5)]);
    const runs = gridOf(world).flatMap((row, y) =>
      [...row.replace(/[12]/g, '*').matchAll(below(3) ? /[a-z]+/g : /[a-z*]+/g)].map((run) => ({
        spelling: run[0],
        at: { x: run.index, y: below(8) ? y : 1 + below(height - 2) },
      })),
    );
    if (runs.length > 0) maze.words.push({ ...unspellable, ...runs[below(runs.length)], opens: gates });
  }
  return maze;
}

export function expectAgreement(maze: Maze, fewest: number | null) {
  const { result, solution, optimal } = solve(maze, { seconds: Infinity });
  expect({ result, moves: solution?.length ?? null, optimal }, JSON.stringify(maze)).toEqual({
    result: fewest === null ? 'impossible' : 'solved',
    moves: fewest,
    optimal: fewest !== null,
  });
  if (solution !== null) expect(wins(maze, solution)).toBe(true);
}

/** Checks the solver on mazes that feature a glyph, until it has met `count` that can be won and some that cannot. */
export function expectAgreementOn(glyph: string, count: number) {
  const seen = { solved: 0, impossible: 0 };
  for (let seed = glyph.charCodeAt(0) * 1000; seen.solved < count || seen.impossible < 2; seed++) {
    const maze = randomMaze(seed, glyph);
    const fewest = checkMaze(maze).next().done ? breadthFirst(maze, 400) : undefined;
    if (fewest === undefined) continue;
    expectAgreement(maze, fewest);
    seen[fewest === null ? 'impossible' : 'solved']++;
  }
}
