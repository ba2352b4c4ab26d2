import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { checkMaze } from '../../../src/maze/check';
import { mazeWith } from '../../../src/maze/maze';
import { MOVES } from '../../../src/maze/moves';
import { createMazeWorld, play, playAll } from '../../../src/maze/play';
import { activeShield, gridOf, isSolved } from '../../../src/maze/status';
import { DeadTest } from '../../../src/solver/dead';
import { Proof } from '../../../src/solver/hints/proofs/proof';
import { Prover, STYLES } from '../../../src/solver/hints/proofs/prover';
import { spoiledBy } from '../../../src/solver/hints/spoiled';
import { seededRandom } from '../../../src/solver/random';
import { breadthFirst } from './mazes';

const SEEDS = Number(process.env.REGION_SEEDS ?? 300);
/** A shield on a blank, a landing beside a teleport, a word whose gate lets its letter go, and a blast into the next room. */
const HARD_SEEDS = [134, 366, 706, 613, 1582, 3498, 4461, 7409];
const GLYPHS = { xor: '#-|@@ffcchhvvo', xorgramana: '#-|@aefucrhkvygnwmotibdljsz' };

const within = (work) => (done) => (work -= done) > 0;

/** Four cramped rooms with thin walls and open doors. Its `room` lines are as often wrong as right. */
function leakyMaze(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const rules = seed % 2 ? 'xor' : 'xorgramana';
  const [width, height, wallX, wallY] = [8 + below(2), 7, 3 + below(2), 3];
  const isWall = (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0 || x === wallX || y === wallY;
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isWall(x, y) ? '#' : '.')),
  );
  const doors = [
    [wallX, 1 + below(2)],
    [wallX, 4 + below(2)],
    [1 + below(2), wallY],
    [wallX + 1 + below(2), wallY],
  ];
  for (const [x, y] of doors) rows[y][x] = '....-|#'[below(7)];
  const objects = ['1', '>', ...(below(2) ? '2' : ''), ...(below(4) ? '' : '++')];
  for (let count = 4 + below(6); count > 0; count--) objects.push(GLYPHS[rules][below(GLYPHS[rules].length)]);
  while (objects.length > 0) {
    const [x, y] = [below(width), below(height)];
    if (rows[y][x] === '.') rows[y][x] = objects.pop();
  }
  const point = () => ({ x: below(width), y: below(height) });
  const rooms = [0, 1, 2, 3].map((index) => {
    const corner = { x: index & 1 ? width - 2 : 1, y: index & 2 ? height - 2 : 1 };
    return seed % 4 < 2
      ? { from: corner, to: { x: wallX, y: wallY }, text: '' }
      : { from: point(), to: point(), text: '' };
  });
  const maze = mazeWith({ rules, rooms, grid: rows.map((row) => row.join('')) });
  if (rules === 'xor') return maze;

  // Words are read off positions that random play reaches, so that many can be spelt.
  const blank = { spelling: 'a', at: { x: 0, y: 0 }, direction: 'across', opens: [], clue: '' };
  const fields = rows.flatMap((row, y) =>
    row.flatMap((glyph, x) => ('-|'.includes(glyph) ? [{ x, y }] : [])),
  );
  for (let words = 1 + below(2); words > 0; words--) {
    const world = createMazeWorld({ ...maze, words: [...maze.words, blank] });
    for (let move = 0; move < 150; move++) play(world, MOVES[below(5)]);
    const runs = gridOf(world).flatMap((row, y) =>
      [...row.replace(/[12]/g, below(6) ? '.' : '*').matchAll(/[a-z*]+/g)].map((run) => ({
        spelling: run[0],
        at: { x: run.index, y },
      })),
    );
    const moved = runs.filter(({ spelling, at }) => !maze.grid[at.y].startsWith(spelling, at.x));
    if (moved.length > 0)
      maze.words.push({ ...blank, ...moved[below(moved.length)], opens: fields.filter(() => below(2)) });
  }
  return maze;
}

/** Whether any proof succeeds, in any style, from any room or word. */
function isProvedLost(world, seed) {
  const { rooms, words } = world.maze;
  const random = seededRandom(seed);
  const cells = rooms.map(({ from }) => from.y * world.width + from.x);
  const disturbed = [...world.grid.keys()].filter(() => random() < 0.2);
  const unsolved = [...words.keys()].filter((word) => !isSolved(world, word));
  return cells.some((cell) =>
    [null, ...unsolved].some((word) =>
      Object.values(STYLES).some(
        (style) => new Proof(world, { cell, word, disturbed }, style).run(within(50_000)) === 'proved',
      ),
    ),
  );
}

describe('a proof by groups', () => {
  test(
    'agrees with a plain breadth-first search on seeded mazes of leaky rooms',
    { timeout: SEEDS * 200 },
    () => {
      let proved = 0;
      for (const seed of [...HARD_SEEDS, ...Array(SEEDS).keys()]) {
        const maze = leakyMaze(seed);
        if (!checkMaze(maze).next().done) continue;
        const world = createMazeWorld(maze);
        if (new DeadTest(world).isDead()) continue;
        const before = world.memory.join();
        const isProved = isProvedLost(world, seed);
        expect(world.memory.join()).toBe(before);
        if (!isProved) continue;
        const fewest = breadthFirst(maze, 3000);
        expect(fewest ?? null, `seed ${seed}: ${JSON.stringify(maze)}`).toBeNull();
        if (fewest === null) proved++;
      }
      expect(proved).toBeGreaterThan(SEEDS / 20);
    },
  );

  test('never calls a position lost on the way through a bundled maze', () => {
    for (const set of ['xorgramana', 'xor']) {
      for (const file of readdirSync(`levels/${set}`)) {
        const { maze } = readMaze(readFileSync(`levels/${set}/${file}`));
        const world = createMazeWorld(maze);
        const stride = Math.ceil(maze.solution.length / 3);
        for (let played = 0; played + stride < maze.solution.length; played += stride) {
          playAll(world, maze.solution.slice(played, played + stride));
          const prover = new Prover(world, [world.Position.cell[activeShield(world)]]);
          expect(prover.find(within(3000)), `${file} after ${played + stride}`).toBeNull();
        }
      }
    }
  });
});

test.each([
  ['word', 'word: o at 3,1 across', '########## #1o..#.a.# #.##...e.# #>########', 13],
  ['masks', 'rules: xor', '########## ##f###...# #1@#...o.# #..##.#..# ##>#######', 22],
])('a proof that the survey alone cannot give names the %s', (kind, header, rows, cell) => {
  const grid = `${rows} ##########`.replaceAll(' ', '\n');
  const world = createMazeWorld(readMaze(`${header}\nroom: 1,1 to 4,3 Idea\ngrid:\n${grid}`).maze);
  expect(new DeadTest(world).isDead()).toBe(false);
  const proof = new Prover(world, [world.width + 1]).find(within(50_000));
  expect(spoiledBy(world, proof)).toMatchObject({ kind, cell });
});

test('a mask in another room is within reach if a shield can die for it', () => {
  const grid = '######## #>#.#f## #12...## #####@## ########'.replaceAll(' ', '\n');
  const { maze } = readMaze(`rules: xor\nroom: 1,1 to 2,2 One\nroom: 4,1 to 6,3 Two\ngrid:\n${grid}`);
  expect(breadthFirst(maze)).toBeGreaterThan(0);
  const claim = { cell: 17, word: null, disturbed: [21] };
  expect(new Proof(createMazeWorld(maze), claim, STYLES.thorough).run(within(50_000))).toBe('failed');
});

test.each(Object.keys(STYLES))('a %s proof lets a letter from another room stop a slide', (name) => {
  const grid = '######### #1o.....# #.###.#.# #.###a#.# #.......# #>####### #########'.replaceAll(' ', '\n');
  const header = 'word: o at 4,1 across\nroom: 1,1 to 7,1 One\nroom: 1,2 to 7,4 Two';
  const run = (rows) => {
    const world = createMazeWorld(readMaze(`${header}\ngrid:\n${rows}`).maze);
    return new Proof(world, { cell: 11, word: 0, disturbed: [11] }, STYLES[name]).run(within(50_000));
  };
  expect(run(grid)).toBe('failed');
  expect(run(grid.replace('a', '.'))).toBe('proved');
});
