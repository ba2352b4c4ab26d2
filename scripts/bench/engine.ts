import { readFileSync } from 'node:fs';
import { readMaze } from '../../src/formats/read-maze';
import { restoreState, saveState } from '../../src/maze/journal';
import { createMazeWorld, playAll } from '../../src/maze/play';
import { MOVES_USED } from '../../src/maze/world';
import { hasOriginals, originalGames, originalPath, WITHOUT_ORIGINALS } from '../originals';

const ROUNDS = 400;

/** Moves a second over the long games on the 1987 mazes: events off, loading and refused moves not counted. */
export function benchEngine(): string {
  if (!hasOriginals) return `skipped. ${WITHOUT_ORIGINALS}`;
  const games = originalGames().map(({ file, moves }) => {
    const world = createMazeWorld(readMaze(readFileSync(originalPath(file))).maze);
    return { world, moves, start: saveState(world) };
  });
  const rates = Array.from({ length: ROUNDS }, () => {
    for (const { world, start } of games) restoreState(world, start);
    const began = process.cpuUsage();
    for (const { world, moves } of games) playAll(world, moves);
    const { user, system } = process.cpuUsage(began);
    const seconds = (user + system) / 1e6;
    return games.reduce((sum, { world }) => sum + world.counters[MOVES_USED], 0) / seconds;
  }).sort((a, b) => a - b);
  return `${(rates[ROUNDS / 2] / 1e6).toFixed(1)} million moves a second of CPU (median of ${ROUNDS} rounds)`;
}
