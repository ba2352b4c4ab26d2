import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

// The mazes of 1987 are other people's work, so they are read from beside the checkout when they are there.
const ROOT = resolve(process.env.XORGRAMANA_REFERENCE ?? '../shared');
const GAMES = resolve(ROOT, 'conformance/xor-1987-games.jsonl');

export const hasOriginals = existsSync(GAMES);
export const WITHOUT_ORIGINALS = `The 1987 mazes are not in ${ROOT}: set XORGRAMANA_REFERENCE to use them.`;

export const originalPath = (name: string): string => resolve(ROOT, 'xor-1987', name);

export function readJsonLines<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

export function originalGames(): { file: string; moves: string; expect: object }[] {
  return readJsonLines(GAMES);
}
