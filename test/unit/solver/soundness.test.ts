import { describe, expect, it } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { breadthFirst, expectAgreement, randomMaze } from './mazes';

const SEEDS = Number(process.env.SOLVER_SEEDS ?? 600);

describe('the solver agrees with a plain breadth-first search', () => {
  it('on seeded random mazes', { timeout: SEEDS * 200 }, () => {
    const seen = { solved: 0, impossible: 0 };
    for (let seed = 1; seed <= SEEDS; seed++) {
      const maze = randomMaze(seed);
      const fewest = breadthFirst(maze);
      if (fewest === undefined) continue;
      expectAgreement(maze, fewest);
      seen[fewest === null ? 'impossible' : 'solved']++;
    }
    expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(SEEDS / 5);
  });

  it.each([
    [
      'a shield must hold a letter up',
      true,
      'word: f at 4,1 across',
      '#######/#1f...#/###.#.#/#2...>#/#######',
    ],
    [
      'no shield is there to hold it up',
      false,
      'word: f at 4,1 across',
      '#######/#1f...#/###.#.#/#....>#/#######',
    ],
    [
      'a shield must stop a slide',
      true,
      'word: o at 4,1 across',
      '########/#1o....#/#####.2#/#####>##/########',
    ],
    ['both shields must meet', true, 'word: ** at 3,1 across', '########/#1....2#/#>######/########'],
    ['one shield cannot meet', false, 'word: ** at 3,1 across', '########/#1.....#/#>######/########'],
    ['a mask on the last move pays for the rest', true, 'moves: 2', '#########/#@.1...>#/#########'],
    ['the mask is a step too far', false, 'moves: 1', '#########/#@.1...>#/#########'],
    ['the exit takes the last move', true, 'moves: 3', '######/#1..>#/######'],
    ['a teleport must be blocked', true, 'rules: xor', '########/#1+#>###/####.###/####+.2#/########'],
    ['a shield must die', true, 'rules: xor', '######/##f###/##1###/##.###/##h#2#/#>####/######'],
  ])('when %s', (_, isWinnable, header, grid) => {
    const { maze } = readMaze(`${header}\ngrid:\n${grid.replaceAll('/', '\n')}`);
    const fewest = breadthFirst(maze)!;
    expect(fewest !== null).toBe(isWinnable);
    expectAgreement(maze, fewest);
  });
});
