import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, it, vi } from 'vitest';
import { secondsArgument, solveFiles } from '../../../src/cli/solve';
import { CAT_FLAP } from '../formats/samples';

const folder = mkdtempSync(join(tmpdir(), 'xorgramana-solve-'));
const [cat, short, missing] = ['cat', 'short', 'missing'].map((name) => join(folder, `${name}.maze`));
writeFileSync(cat, CAT_FLAP);
writeFileSync(short, CAT_FLAP.replace('40', '18'));
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

function run(files, options) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const status = solveFiles(files, { seconds: 30, ...options });
  return { status, lines: log.mock.calls.map(([line]) => line) };
}

it('prints a line of JSON for each file, and goes on past one that is unreadable', () => {
  const { status, lines } = run([missing, cat, short], { json: true });
  const seconds = expect.any(Number);
  expect(status).toBe(2);
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { file: missing, error: 'There is no such file.' },
    { file: cat, result: 'solved', solution: expect.stringMatching(/^[lrud]{19}$/), optimal: true, seconds },
    { file: short, result: 'impossible', solution: null, optimal: false, seconds },
  ]);
});

it('says the same in words', () => {
  const { status, lines } = run([cat, short], { after: 'rdurr' });
  expect(status).toBe(0);
  expect(lines[0]).toMatch(/solved in 14 moves, the fewest possible .*\n[lrud]{14}$/);
  expect(lines[1]).toContain('impossible');
});

it.each(['', '0', '-1', 'soon', 'Infinity'])('refuses "%s" as a number of seconds', (text) => {
  expect(() => secondsArgument(text)).toThrow('seconds above 0');
});
