import { describe, expect, it } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { MAX_MOVES, mazeWith, type Maze } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { AbstractState } from '../../../src/solver/plans/abstract-state';
import { Context } from '../../../src/solver/plans/context';
import { Planner } from '../../../src/solver/plans/planner';
import { refine } from '../../../src/solver/plans/refine';
import { WEIGHTS } from '../../../src/solver/plans/weights';
import { Shortener } from '../../../src/solver/shorten/shortener';
import { seededRandom } from '../../../src/solver/random';
import { solve } from '../../../src/solver/solve';
import { randomMaze, wins } from './mazes';

/** Each solution that planning and shortening give, without the exact search that would get there first. */
function plan(maze: Maze): string[] {
  const random = seededRandom(1);
  const context = new Context(createMazeWorld(maze), WEIGHTS, random, 2 ** 24, () => {});
  const steps = new Planner(context).run();
  for (let pauses = 0; pauses < 300; pauses++) {
    const step = steps.next();
    if (!step.done) continue;
    context.state.restore(context.start);
    const moves = refine(context.state, createMazeWorld(maze), step.value);
    return [...new Shortener(createMazeWorld(maze), maze.moves, random).run([moves])].filter(
      (found) => found !== undefined,
    );
  }
  return [];
}

describe('planning', () => {
  it('wins nearly all small mazes that can be won, and every plan that it gives does win', () => {
    const mazes = Array.from({ length: 150 }, (_, seed) => ({ ...randomMaze(seed), moves: MAX_MOVES }));
    const winnable = mazes.filter((maze) => solve(maze, { seconds: 30 }).result === 'solved');
    const plans = winnable.map(plan);
    plans.forEach((found, index) => expect(found.every((moves) => wins(winnable[index], moves))).toBe(true));
    expect(winnable.length).toBeGreaterThan(50);
    expect(plans.filter((found) => found.length > 0).length).toBeGreaterThan(winnable.length * 0.95);
  });

  it.each([
    [
      'a shield as a bridge to a bomb',
      'rules: xor',
      '########/#1f...##/#.#.#.##/#..2#.##/#>#.#h##/######@#/########',
    ],
    ['a shield to stop a slide', 'word: o at 4,1 across', '########/#1o....#/#####.2#/#####>##/########'],
    ['a shield on each side of a door that shuts', 'rules: xor', '#########/###f#####/#@.-.12>#/#########'],
    ['a teleport', 'rules: xor', '#########/#1+#+.@>#/#########'],
    [
      'rows of more than 32 cells',
      'rules: xor',
      [
        '#'.repeat(70),
        `#@${'.'.repeat(28)}o.1${'.'.repeat(34)}@>#`,
        `#${'.'.repeat(67)}##`,
        '#'.repeat(70),
      ].join('/'),
    ],
    ['both shields in a word', 'word: ** at 3,1 across', '########/#1....2#/#>######/########'],
  ])('uses %s', (_, header, grid) => {
    const { maze } = readMaze(`${header}\ngrid:\n${grid.replaceAll('/', '\n')}`);
    expect(wins(maze, plan(maze).at(-1) ?? '')).toBe(true);
  });
});

describe('a flood on bitboards', () => {
  it('reaches the cells that a plain search does, in rows of any width', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = seededRandom(seed);
      const [width, height] = [3 + Math.floor(random() * 100), 3 + Math.floor(random() * 8)];
      const glyphAt = (x, y) =>
        x % (width - 1) === 0 || y % (height - 1) === 0
          ? '#'
          : x === width >> 1 && y === 1
            ? '1'
            : random() < 0.2
              ? '#'
              : '.';
      const grid = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => glyphAt(x, y)).join(''),
      );
      const glyphs = grid.join('');
      const reached = new Set([glyphs.indexOf('1')]);
      for (const cell of reached)
        for (const next of [cell - 1, cell + 1, cell - width, cell + width])
          if (glyphs[next] === '.') reached.add(next);
      const state = new AbstractState(createMazeWorld(mazeWith({ grid })));
      expect(state.cells(state.area(0))).toEqual([...reached].sort((a, b) => a - b));
    }
  });
});

describe('shortening', () => {
  /** The last win that it gives, from a walk straight along a corridor of 30 moves. */
  function shorten(moves: number, below: string) {
    const wall = '#'.repeat(33);
    const grid = [wall, `#1${'.'.repeat(29)}>#`, below.padEnd(33, '#'), wall];
    const maze = mazeWith({ grid, moves });
    const shortener = new Shortener(createMazeWorld({ ...maze, moves: MAX_MOVES }), moves, seededRandom(1));
    const found = [...shortener.run(['r'.repeat(30)])].filter((each) => each !== undefined);
    for (const each of found) expect(wins(maze, each)).toBe(true);
    return found.at(-1);
  }

  it('collects as many masks as the limit calls for', () => {
    expect(shorten(30, '###@#@#@')).toHaveLength(30);
    expect(shorten(14, '###@#@#@')).toHaveLength(34);
  });

  it('does not count a mask that comes after the moves have run out', () => {
    expect(shorten(22, `${'#'.repeat(22)}@`)).toHaveLength(32);
    expect(shorten(22, `${'#'.repeat(23)}@`)).toBeUndefined();
  });
});
