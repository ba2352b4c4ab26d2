import { describe, expect, it } from 'vitest';
import { randomRoom } from '../../../scripts/bench/rooms';
import { readMaze } from '../../../src/formats/read-maze';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld } from '../../../src/maze/play';
import { Findings } from '../../../src/solver/findings';
import { solve, type SolveProgress } from '../../../src/solver/solve';
import { exactSearch } from '../../../src/solver/strategies';
import { WinGoal } from '../../../src/solver/win-goal';
import { wins } from './mazes';

const CAT_FLAP = readMaze(`word: cat at 1,3 across opens 6,2
solution: l
grid:
#########
#1....###
##ca..|>#
#...t.###
#########`).maze;

/** A clock that gains a millisecond each time that it is read, so that a run is the same on any machine. */
function tickingClock() {
  let ticks = 0;
  return () => ticks++;
}

/** Far too many masks for an exact search, under fish that bar the way when they fall. */
const ORCHARD = mazeWith({
  rules: 'xor',
  grid: [
    '######################',
    '#1...f...f...f...f..2#',
    '#.@#.@.#.@.#.@.#.@.#.#',
    '#.@#...#...#...#...#.#',
    '#.@#@.@#@.@#@.@#@.@#.#',
    '#.##################.#',
    '#....@c..@c...f......#',
    '#.@.......@...@..@.@.#',
    '#.@..@.....#.#.#...@.#',
    '#.@..@.....#.#h#...@>#',
    '#######.####.###.#####',
    '#@@@@@-.-@@@.....-@@@#',
    '######################',
  ],
});

describe('solve', () => {
  it('finds the shortest solution, whatever the file stores', () => {
    const { result, solution, optimal } = solve(CAT_FLAP, { seconds: Infinity });
    expect([result, solution!.length, optimal]).toEqual(['solved', 19, true]);
  });

  it('gives only the moves that remain', () => {
    const { solution } = solve(CAT_FLAP, { after: 'rdurr', seconds: Infinity });
    expect(solution).toHaveLength(14);
    expect(wins(CAT_FLAP, `rdurr${solution}`)).toBe(true);
  });

  it('counts the moves already used against the limit', () => {
    const tight = { ...CAT_FLAP, moves: 20 };
    expect(solve(tight, { seconds: Infinity }).result).toBe('solved');
    expect(solve(tight, { after: 'rl', seconds: Infinity }).result).toBe('impossible');
  });

  it('needs no moves for a game that is won, and has none for one that is lost', () => {
    const maze = mazeWith({ moves: 2, grid: ['#####', '#.1>#', '#####'] });
    expect(solve(maze, { after: 'r', seconds: Infinity })).toMatchObject({ solution: '', optimal: true });
    expect(solve(maze, { after: 'lr', seconds: Infinity })).toMatchObject({
      result: 'impossible',
      solution: null,
    });
  });

  it('solves a room with four letters optimally', () => {
    const room = randomRoom(15);
    const { solution, optimal } = solve(room, { seconds: 20, now: tickingClock() });
    expect(optimal).toBe(true);
    expect(wins(room, solution!)).toBe(true);
  });

  it('says unknown when its time runs out, having shown progress', () => {
    const reports: SolveProgress[] = [];
    const found = solve(randomRoom(237), {
      seconds: 0.5,
      now: tickingClock(),
      onProgress: (p) => reports.push(p),
    });
    expect(found).toEqual({ result: 'unknown', solution: null, optimal: false, seconds: 0.5 });
    expect(reports[1].positions).toBeGreaterThan(reports[0].positions);
  });

  it('proves nothing when its memory runs out', () => {
    const isProvedWith = (memoryBytes) => {
      const world = createMazeWorld(randomRoom(287));
      const findings = new Findings(world);
      Array.from(exactSearch(findings, world, new WinGoal(world), memoryBytes));
      return findings.isProved;
    };
    expect([isProvedWith(2 ** 19), isProvedWith(2 ** 26)]).toEqual([false, true]);
  });

  it('finds a solution to a big maze, then shortens it', () => {
    const solutions = new Set<string>();
    const found = solve(ORCHARD, {
      seconds: 3,
      now: tickingClock(),
      onProgress: ({ solution }) => solution !== null && solutions.add(solution),
    });
    expect(found).toMatchObject({ result: 'solved', optimal: false, solution: [...solutions].at(-1) });
    expect(found.solution!.length).toBeLessThan([...solutions][0].length * 0.9);
    expect([...solutions].every((moves) => wins(ORCHARD, moves))).toBe(true);
  });

  it('never offers a plan that is over the move limit', () => {
    const firstWithin = (moves) =>
      solve({ ...ORCHARD, moves }, { seconds: 10, now: tickingClock(), takesFirst: true }).solution;
    // The first plan is too long for this limit, so the solver has to do better than offer it.
    const limit = firstWithin(2000).length - 10;
    const solution = firstWithin(limit);
    expect(solution.length).toBeLessThanOrEqual(limit);
    expect(wins({ ...ORCHARD, moves: limit }, solution)).toBe(true);
  });
});
