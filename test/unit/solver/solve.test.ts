import { existsSync, readdirSync, readlinkSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it, vi } from 'vitest';
import { randomRoom } from '../../../scripts/bench/rooms';
import { threadsOf } from '../../../src/cli/solver-threads';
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

/** A clock that gains some milliseconds each time that it is read, so that a run is the same on any machine. */
function tickingClock(step = 1) {
  let ticks = 0;
  return () => ticks++ * step;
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
      now: tickingClock(50),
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
      seconds: 0.15,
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

describe('threads', () => {
  const script = new URL('../../../dist/cli/solver-thread.js', import.meta.url);

  it('plan in the built script, and send what they find', async () => {
    const link = threadsOf(script).spawn({ maze: ORCHARD, seconds: 60 });
    const heard = {} as Record<string, string>;
    try {
      await vi.waitUntil(() => {
        for (let news = link.take(); news; news = link.take()) Object.assign(heard, news);
        return heard.solution;
      }, 30_000);
    } finally {
      link.stop();
    }
    expect([wins(ORCHARD, heard.draft), wins(ORCHARD, heard.solution)]).toEqual([true, true]);
  });

  it.runIf(process.platform === 'linux')('leave no file open if they are stopped as they load', async () => {
    for (let wait = 10; wait < 90; wait += 3) {
      const link = threadsOf(script).spawn({ maze: ORCHARD, seconds: 60 });
      await setTimeout(wait);
      link.stop();
    }
    const openScripts = () =>
      readdirSync('/proc/self/fd')
        .map((name) => `/proc/self/fd/${name}`)
        .filter((path) => existsSync(path) && readlinkSync(path).includes('/dist/cli/'));
    await expect.poll(openScripts, { timeout: 10_000 }).toEqual([]);
  });

  it('are as many as the memory allows, have their own seeds, and hear of each other’s wins', () => {
    const draft = solve(ORCHARD, { seconds: 60, seed: 5, takesFirst: true }).solution;
    const links = [];
    const spawn = ({ seed }) => {
      const inbox = links.length === 0 ? [{ solution: 'r' }, { draft }] : [];
      return links[links.push({ seed, take: () => inbox.shift(), post: vi.fn(), stop: vi.fn() }) - 1];
    };
    const options = { seconds: 60, takesFirst: true, now: tickingClock(50) };
    expect(solve(ORCHARD, options, { cores: 16, spawn }).solution).toHaveLength(draft.length);
    expect(links).toHaveLength(2);
    expect(new Set([1, ...links.map(({ seed }) => seed)]).size).toBe(3);
    expect(links[1].post).toHaveBeenCalledWith({ draft });
    for (const { stop } of links) expect(stop).toHaveBeenCalledOnce();
  });

  it('are not started for a maze that is decided at once', () => {
    const spawn = vi.fn();
    expect(solve(CAT_FLAP, { seconds: 1, now: tickingClock() }, { cores: 2, spawn }).optimal).toBe(true);
    expect(spawn).not.toHaveBeenCalled();
  });
});
