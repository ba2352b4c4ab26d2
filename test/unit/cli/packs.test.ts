import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { convert } from '../../../src/cli/convert';
import { solveFiles } from '../../../src/cli/solve';
import { verify } from '../../../src/cli/verify';
import { readPack } from '../../../src/formats/read-pack';

const caseOf = (name) => `test/data/cases/${name}.maze`;
const PACK = caseOf('two-in-one');
const folder = mkdtempSync(join(tmpdir(), 'xorgramana-packs-'));

afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

function run(command) {
  const [out, err] = [[], []];
  vi.spyOn(console, 'log').mockImplementation((line) => out.push(line));
  vi.spyOn(console, 'error').mockImplementation((line) => err.push(line));
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => out.push(text) > 0);
  return { status: command(), out, err };
}

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test('verify and solve give a line for each maze of a pack', () => {
  expect(run(() => verify([PACK], {}))).toEqual({
    status: 0,
    out: [`${PACK} #1 (First): won in 2 moves`, `${PACK} #2 (Second): won in 3 moves`],
    err: [],
  });
  expect(
    run(() => solveFiles([PACK], { json: true, seconds: 60 })).out.map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: PACK, pack: 'two-in-one', index: 1, title: 'First', solution: 'rr' },
    { file: PACK, pack: 'two-in-one', index: 2, title: 'Second', solution: 'rrr' },
  ]);
});

test('a broken maze has its own line, and the rest of its pack is played', () => {
  const file = saved('broken.maze', readFileSync(PACK, 'utf8').replace('#1.>#', '#1..#'));
  const { status, out } = run(() => verify([file], { json: true }));
  expect([status, ...out.map((line) => JSON.parse(line))]).toMatchObject([
    2,
    { index: 1, error: 'line 4, column 1: There is no exit (>).' },
    { index: 2, status: 'won' },
  ]);
  expect(run(() => convert(file))).toMatchObject({ status: 2, out: [] });
});

test('convert prints the whole pack', () => {
  expect(readPack(run(() => convert(PACK)).out.join(''))).toEqual(readPack(readFileSync(PACK), PACK));
});

test('verify warns of a stale solution, and still plays it', () => {
  expect(run(() => verify([caseOf('stale-solution')], {}))).toEqual({
    status: 1,
    out: [expect.stringContaining('not won after 2 moves')],
    err: [expect.stringContaining('warning: line 2, column 11: The solution does not win')],
  });
});

test('no escape code reaches the terminal', () => {
  const files = [caseOf('esc'), saved('escapes.maze', readFileSync(caseOf('esc'), 'utf8').repeat(2))];
  const printed = [
    ...files.map((file) => () => convert(file)),
    () => verify([...files, 'no\x1b[2Jfile'], {}),
    () => verify(files, { json: true }),
  ].flatMap((command) => {
    const { out, err } = run(command);
    return [...out, ...err];
  });
  expect(printed.join('')).toContain('Red');
  expect(printed.join('')).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
});
