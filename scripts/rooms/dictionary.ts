import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Language } from '../../src/motus/words';

const RECIPES = new URL('../words/', import.meta.url);
const CACHE = new URL('../../node_modules/.cache/xorgramana/', import.meta.url);
const LENGTHS = [3, 4, 5, 6, 7, 8, 9];

function recipeStamp(): string {
  const hash = createHash('sha256');
  const files = readdirSync(RECIPES, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { name } of files) hash.update(readFileSync(new URL(name, RECIPES)));
  return hash
    .update(readFileSync(new URL('../../package-lock.json', import.meta.url)))
    .digest('hex')
    .slice(0, 12);
}

/** A language's accepted words of 3 to 9 letters, folded. Making them takes seconds, so they are cached. */
export async function dictionaryOf(language: Language): Promise<string[]> {
  const file = new URL(`${language}-${recipeStamp()}.txt`, CACHE);
  if (!existsSync(file)) {
    const { wordList } = await import('../words/lists');
    const draft = new URL(`${file.href}.${process.pid}`);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(draft, LENGTHS.flatMap((length) => wordList(language, length).accepted).join(' '));
    renameSync(draft, file);
  }
  return readFileSync(file, 'utf8').split(' ');
}
