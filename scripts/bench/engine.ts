import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import { readMaze } from '../../src/formats/read-maze';
import type { Maze } from '../../src/maze/maze';
import { hasOriginals, originalGames, originalPath, WITHOUT_ORIGINALS } from '../originals';

type Engine = typeof import('../../src/maze/play') &
  typeof import('../../src/maze/journal') &
  typeof import('../../src/maze/status');

interface RecordedGame {
  maze: Maze;
  moves: string;
}

const ROUNDS = 400;
const WORD_MAZES = 'levels/xorgramana';
/** The revision to compare with: the first release, unless `ENGINE_BASELINE` names another. */
const BASELINE = process.env.ENGINE_BASELINE ?? 'f0a940b';

/** The rules under `root`, bundled as they are shipped. Run through tsx, each call between modules would cost extra. */
async function bundle(root: string, outDir: string): Promise<Engine> {
  const entry = `${outDir}.ts`;
  const modules = ['play', 'journal', 'status'].map((name) => join(root, 'src/maze', name));
  writeFileSync(entry, modules.map((path) => `export * from ${JSON.stringify(path)};`).join('\n'));
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { bitecs: fileURLToPath(import.meta.resolve('bitecs')) } },
    build: { outDir, lib: { entry, formats: ['es'], fileName: () => 'engine.mjs' } },
  });
  return (await import(pathToFileURL(join(outDir, 'engine.mjs')).href)) as Engine;
}

/** False without git, or in a copy that lacks the history. */
function checkOutBaseline(folder: string): boolean {
  try {
    const input = execFileSync('git', ['archive', BASELINE, 'src/maze'], { stdio: 'pipe' });
    execFileSync('tar', ['-x', '-C', folder], { input });
    return true;
  } catch {
    return false;
  }
}

/** Makes a function that plays all the games once, and gives the moves a second of CPU. */
function timer(engine: Engine, games: readonly RecordedGame[]): () => number {
  const worlds = games.map(({ maze }) => engine.createMazeWorld(maze));
  const starts = worlds.map((world) => engine.saveState(world));
  let moves = 0;
  return () => {
    worlds.forEach((world, index) => engine.restoreState(world, starts[index]));
    const began = process.cpuUsage();
    worlds.forEach((world, index) => engine.playAll(world, games[index].moves));
    const { user, system } = process.cpuUsage(began);
    moves ||= worlds.reduce((sum, world) => sum + engine.report(world).moves, 0);
    return moves / ((user + system) / 1e6);
  };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

/** The engines take turns, so that whatever else the machine is doing slows them alike. */
function compare(engines: readonly Engine[], games: readonly RecordedGame[]): string {
  const timers = engines.map((engine) => timer(engine, games));
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
  const millions = (engine: number): string =>
    (median(rounds.map((rates) => rates[engine])) / 1e6).toFixed(1);
  const figure = `${millions(0)} million moves a second of CPU`;
  if (engines.length === 1) return `${figure} (git has no revision ${BASELINE} to compare with)`;
  const ratio = median(rounds.map(([ours, baseline]) => ours / baseline));
  return `${figure}, ${ratio.toFixed(2)}× the ${millions(1)} million of ${BASELINE}`;
}

/** The stored solutions of the bundled word mazes, whose rules do more after each move. */
function bundledGames(): RecordedGame[] {
  return readdirSync(WORD_MAZES)
    .filter((name) => name.endsWith('.maze'))
    .map((name) => readMaze(readFileSync(join(WORD_MAZES, name))).maze)
    .map((maze) => ({ maze, moves: maze.solution }));
}

/** Moves a second over recorded games: events off, loading and refused moves not counted. */
export async function benchEngine(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'xorgramana-engine-'));
  try {
    const engines = [await bundle(resolve('.'), join(folder, 'ours'))];
    if (checkOutBaseline(folder)) engines.push(await bundle(folder, join(folder, 'baseline')));
    const originals = (hasOriginals ? originalGames() : []).map(({ file, moves }) => ({
      maze: readMaze(readFileSync(originalPath(file))).maze,
      moves,
    }));
    return [
      `the mazes of 1987: ${hasOriginals ? compare(engines, originals) : `skipped. ${WITHOUT_ORIGINALS}`}`,
      `XorGramana's own: ${compare(engines, bundledGames())}`,
    ].join('\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
