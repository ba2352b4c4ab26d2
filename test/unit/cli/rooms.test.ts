import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { createMazeWorld } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { dailyRoom } from '../../../src/rooms/daily/daily-room';

const SLOW = 120_000;
const folder = mkdtempSync(join(tmpdir(), 'xorgramana-rooms-'));
const run = (...args: string[]) =>
  spawnSync(process.execPath, [join(folder, 'cli/xorgramana.js'), ...args], { encoding: 'utf8' });

beforeAll(async () => {
  writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'silent',
    build: { outDir: join(folder, 'cli') },
  });
}, SLOW);
afterAll(() => rmSync(folder, { recursive: true }));

test(
  'generate prints a room that its solution wins',
  () => {
    const { status, stdout } = run('generate', '--seed', '3', '--seconds', '0.3', 'Café');
    const { maze } = readMaze(stdout);
    expect([status, maze.words[0].spelling]).toEqual([0, 'cafe']);
    expect(winsFrom(createMazeWorld(maze), maze.solution)).toBe(true);
  },
  SLOW,
);

test(
  'daily prints the room of a day',
  async () => {
    const { stdout } = run('daily', '--date', '2027-01-31', '--language', 'fr');
    expect(readMaze(stdout).maze).toEqual((await dailyRoom('fr', '2027-01-31')).maze);
  },
  SLOW,
);

test.each([
  [['generate', 'elephant'], 'at most 7 letters'],
  [['generate', '--seed', '-1', 'cat'], 'A seed is a whole number'],
  [['daily', '--date', '2027-02-29'], 'a day that exists'],
])(
  '%j exits with 2 and says why',
  (args, reason) => {
    expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  },
  SLOW,
);
