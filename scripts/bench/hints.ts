import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readMaze } from '../../src/formats/read-maze';
import { hashText } from '../../src/maze/fingerprint';
import type { Maze } from '../../src/maze/maze';
import { MOVES } from '../../src/maze/moves';
import { createMazeWorld, play, playAll } from '../../src/maze/play';
import { statusOf } from '../../src/maze/status';
import { scramble } from '../../src/solver/hash';
import { Adviser } from '../../src/solver/hints/adviser';
import { solve } from '../../src/solver/solve';

// Usage: npm run bench:hints -- [--samples N] [--seconds N] [xor/03 ...]

const MOST_STRAY_MOVES = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    samples: { type: 'string', default: '20' },
    seconds: { type: 'string', default: '4' },
    verbose: { type: 'boolean' },
  },
});

/** Processor time, so that other work on the machine does not count. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Part of the solution, then 1 to 20 random moves that are accepted and do not end the game. */
function strayed(maze: Maze, seed: number): string {
  const below = (limit: number): number => (scramble(seed++) >>> 0) % limit;
  for (;;) {
    const world = createMazeWorld(maze);
    let moves = maze.solution.slice(0, below(maze.solution.length));
    playAll(world, moves);
    const length = moves.length + 1 + below(MOST_STRAY_MOVES);
    for (let tries = 0; moves.length < length && tries < 200; tries++) {
      // A switch is rarer than a step, as it is in play.
      const move = below(12) === 0 ? 's' : MOVES[below(4)];
      if (play(world, move)) moves += move;
    }
    if (statusOf(world) === 'playing' && !maze.solution.startsWith(moves)) return moves;
  }
}

const OUTCOMES = ['hinted', 'missed', 'lost', 'lost later', 'undecided'] as const;
type Outcome = (typeof OUTCOMES)[number];

/** A position without a hint is given far longer, by both the hints' search and the full solver, to see if it was winnable. */
function judge(maze: Maze, moves: string): { outcome: Outcome; ms: number } {
  const began = cpuMs();
  const adviser = new Adviser(maze, cpuMs);
  const { verdict } = adviser.advise(moves);
  const ms = cpuMs() - began;
  if (verdict !== 'unknown') return { outcome: verdict === 'way' ? 'hinted' : 'lost', ms };
  const seconds = Number(values.seconds) / 2;
  if (seconds === 0) return { outcome: 'undecided', ms };
  const later = adviser.advise(moves, seconds).verdict;
  if (later !== 'unknown') return { outcome: later === 'way' ? 'missed' : 'lost later', ms };
  const { result } = solve(maze, { after: moves, seconds, now: cpuMs, takesFirst: true });
  return {
    outcome: ({ solved: 'missed', impossible: 'lost later', unknown: 'undecided' } as const)[result],
    ms,
  };
}

function row(name: string, results: { outcome: Outcome; ms: number }[]): string {
  const counts = OUTCOMES.map((wanted) => results.filter(({ outcome }) => outcome === wanted).length);
  const rate = `${((100 * counts[0]) / (counts[0] + counts[1])).toFixed(1)}%`;
  const slowest = Math.max(...results.map(({ ms }) => ms)).toFixed(0);
  return name.padEnd(40) + [...counts, rate, slowest].map((cell) => String(cell).padStart(11)).join('');
}

const names = ['xorgramana', 'xor']
  .flatMap((set) => readdirSync(`levels/${set}`).map((file) => `${set}/${file}`))
  .filter((name) => positionals.length === 0 || positionals.some((prefix) => name.startsWith(prefix)));

console.log(''.padEnd(40) + [...OUTCOMES, 'rate', 'slowest ms'].map((cell) => cell.padStart(11)).join(''));
const all = names.flatMap((name) => {
  const { maze } = readMaze(readFileSync(`levels/${name}`));
  const results = Array.from({ length: Number(values.samples) }, (_, sample) => {
    const moves = strayed(maze, hashText(`${name} ${sample}`));
    const result = judge(maze, moves);
    if (values.verbose && result.outcome !== 'hinted') console.log(`${result.outcome}: ${moves}`);
    return result;
  });
  console.log(row(name, results));
  return results;
});
console.log(row('All', all));
