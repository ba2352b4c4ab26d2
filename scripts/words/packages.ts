import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);

/** By path, since several of the packages export none of their data files. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../node_modules/${path}`, import.meta.url));
}

export function packageText(path: string): string {
  return readFileSync(packagePath(path), 'utf8');
}

export function packageJson<T = string[]>(path: string): T {
  return JSON.parse(packageText(path)) as T;
}

export function badWords(name: 'french-badwords-list' | 'italian-badwords-list'): string[] {
  return (require(name) as { array: string[] }).array;
}
