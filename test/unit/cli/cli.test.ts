import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startServer } from '../../../scripts/server';
import { readMaze } from '../../../src/formats/read-maze';
import { CAT_FLAP, SAMPLES } from '../formats/samples';

const folder = mkdtempSync(join(tmpdir(), 'xorgramana-cli-'));
const bin = join(folder, 'cli/xorgramana.js');
const PAGE = '<title>The page</title>';

const FILES = {
  ...Object.fromEntries(Object.entries(SAMPLES).map(([extension, text]) => [`sample.${extension}`, text])),
  'bad.maze': CAT_FLAP.replace('#1.', '#1?'),
  'odd.maze': `colour: red\n${CAT_FLAP}`,
  'short.maze': CAT_FLAP.replace('40', '2'),
  'long.maze': CAT_FLAP.replace(/(?<=solution: ).*/, 'lr'.repeat(50_000)),
  'package.json': '{"type": "module"}',
  'web-private.txt': 'beside the build',
  'web/index.html': PAGE,
  'web/index.html.gz': gzipSync(PAGE),
  'web/assets/game-1234.js': 'play()',
};

const run = (...args) =>
  spawnSync(process.execPath, [bin, ...args], { cwd: folder, encoding: 'utf8', timeout: 30_000 });
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  await build({
    configFile: 'vite.cli.config.ts',
    logLevel: 'error',
    build: { outDir: join(folder, 'cli'), emptyOutDir: true },
  });
  mkdirSync(join(folder, 'web/assets'), { recursive: true });
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
}, 60_000);
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['verify sample.maze', 0, 'sample.maze: won in 19 moves'],
  ['verify odd.maze', 0, 'odd.maze: warning: line 1, column 1: The unknown key "colour"'],
  ['verify short.maze sample.maze', 1, 'lost after 2 moves: no moves are left'],
  ['verify --moves R sample.maze', 1, 'not won after 1 move, with 39 left'],
  ['verify sample.xcm', 1, 'it has no solution'],
  ['verify bad.maze short.maze', 2, 'bad.maze: line 11, column 3: Unknown glyph'],
  ['verify web', 2, 'web: This is a folder'],
  ['verify --moves lrx sample.maze', 2, 'Move 3 is "x"'],
  ['verify', 2, "missing required argument 'file'"],
  ['convert absent.maze', 2, 'absent.maze: There is no such file.'],
  ['convert sample.maze odd.maze', 2, 'too many arguments'],
  ['verfy sample.maze', 2, "unknown command 'verfy'"],
  ['--prot 80', 2, 'Did you mean --port?'],
  ['--port 65536', 2, 'A port is a whole number'],
  ['--port 80a', 2, 'A port is a whole number'],
  ['--help', 0, '--port <number>'],
  ['help verify', 0, '--moves <moves>'],
])('xorgramana %s exits with %i', (line, expected, message) => {
  const { status, stdout, stderr } = run(...line.split(' '));
  expect(stdout + stderr).toContain(message);
  expect(status).toBe(expected);
});

test('verify --json gives each file one line, and goes on past an unreadable one', () => {
  const { status, stdout } = run('verify', '--json', 'bad.maze', 'odd.maze');
  expect(jsonLines(stdout)).toEqual([
    { file: 'bad.maze', error: 'line 11, column 3: Unknown glyph: "?".' },
    {
      file: 'odd.maze',
      status: 'won',
      moves: 19,
      movesLeft: 21,
      active: 1,
      masks: 0,
      words: 1,
      walls: true,
      grid: ['#########', '#.....###', '##.....1#', '#cat..###', '#########'],
    },
  ]);
  expect(status).toBe(2);
});

test.each(Object.entries(SAMPLES))('convert prints a .%s file as a .maze file', (extension, text) => {
  const { status, stdout } = run('convert', `sample.${extension}`);
  expect(stdout).toContain('\ngrid:\n###');
  expect(readMaze(stdout)).toEqual(readMaze(text));
  expect(status).toBe(0);
});

test('a closed pipe is not an error', () => {
  const pipeline = `"${process.execPath}" "${bin}" convert long.maze | head -n 1`;
  expect(spawnSync(pipeline, { cwd: folder, shell: true, encoding: 'utf8' })).toMatchObject({
    stdout: 'title: Cat Flap\n',
    stderr: '',
  });
});

describe('the server', () => {
  let server;
  beforeAll(async () => void (server = await startServer(bin)));
  afterAll(() => server.stop());

  test('serves the page on loopback, compressed, and lets only assets be kept', async () => {
    expect(server.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const [page, asset] = [await fetch(server.address), await fetch(`${server.address}assets/game-1234.js`)];
    expect(await page.text()).toBe(PAGE);
    expect(Object.fromEntries(page.headers)).toMatchObject({
      'content-encoding': 'gzip',
      'cache-control': 'no-cache',
    });
    expect(asset.headers.get('content-type')).toBe('text/javascript');
    expect(asset.headers.get('cache-control')).toContain('immutable');
  });

  test.each([
    '/../package.json',
    '/%2e%2e/package.json',
    '/..%2fpackage.json',
    '/../web-private.txt',
    '/assets',
    '/%00',
    '/%',
  ])('has nothing at %s', async (path) => {
    // Not `fetch`, which would tidy the path before sending it.
    const response = await new Promise((resolve) => get(server.address, { path }, resolve));
    expect(response.resume().statusCode).toBe(404);
  });

  test('survives a backward range, and takes no uploads', async () => {
    expect((await fetch(server.address, { headers: { range: 'bytes=9-2' } })).status).toBe(200);
    expect((await fetch(server.address, { method: 'POST' })).status).toBe(405);
  });

  test('says when its port is in use', () => {
    const { port } = new URL(server.address);
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  });
});
