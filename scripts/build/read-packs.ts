import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { FileError } from '../../src/formats/errors';
import { readMaze } from '../../src/formats/read-maze.ts';
import { errorText } from '../../src/messages/faults';
import { ManifestSchema } from '../../src/packs/manifest.ts';
import type { Pack } from '../../src/packs/pack.ts';
import { summarise } from '../../src/packs/summary.ts';

const MANIFEST = '.pack.json';

/** A pack's mazes in order, without their comments, which give the solutions away. */
export function readPackFiles(folder: string): { key: string; path: string; text: string }[] {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.maze'))
    .map((name) => {
      const path = join(folder, name);
      const key = /^0*(\d+)-/.exec(name)?.[1];
      if (!key) throw new Error(`${path}: the name must begin with the maze's number, as in 01-name.maze.`);
      const lines = readFileSync(path, 'utf8').split(/\r?\n/);
      return { key, path, text: lines.filter((line) => !line.startsWith(';')).join('\n') };
    })
    .sort((a, b) => Number(a.key) - Number(b.key));
  const twin = files.find(({ key }, index) => key === files[index - 1]?.key);
  if (twin) throw new Error(`${twin.path}: another maze has the number ${twin.key}.`);
  return files;
}

export function naming<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const reason = cause instanceof FileError ? errorText(cause) : cause;
    throw new Error(`${path}: ${v.isValiError(cause) ? v.summarize(cause.issues) : reason}`, { cause });
  }
}

/** The packs under `root`, in the order of the menu. */
export function readPacks(root: string): Omit<Pack, 'fetch'>[] {
  return readdirSync(root)
    .filter((name) => name.endsWith(MANIFEST))
    .map((name) => {
      const id = name.slice(0, -MANIFEST.length);
      const manifest = naming(name, () =>
        v.parse(ManifestSchema, JSON.parse(readFileSync(join(root, name), 'utf8'))),
      );
      const mazes = readPackFiles(join(root, id)).map(({ key, path, text }) => ({
        key,
        ...naming(path, () => summarise(readMaze(text).maze)),
      }));
      return { id, ...manifest, mazes };
    })
    .sort((a, b) => a.order - b.order);
}
