import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { readMaze } from '../../src/formats/read-maze.ts';
import type { Maze } from '../../src/maze/maze.ts';
import { MESSAGE_LANGUAGES } from '../../src/messages/locales.ts';
import { frenchSpacing } from '../../src/messages/typography.ts';
import { textKey, TITLES, type TextTable } from '../../src/packs/text-key.ts';
import { naming, readPackFiles, readPacks } from './read-packs.ts';

/** For each maze's number, its English texts with their translations. One still to be made is ''. */
const EntriesSchema = v.record(v.string(), v.record(v.string(), v.string()));
export type Entries = v.InferOutput<typeof EntriesSchema>;

/** `levels/translations/LANGUAGE/PACK.json`, which need not exist yet, and the mazes that it is for. */
export interface TranslationFile {
  language: string;
  packId: string;
  path: string;
  entries: Entries;
  mazes: Map<string, Maze>;
}

export function textsToTranslate({ title, hint, words, tips, rooms }: Maze): string[] {
  const clues = words.map(({ clue }) => clue);
  return [title, hint, ...clues, ...[...tips, ...rooms].map(({ text }) => text)].filter(Boolean);
}

function readEntries(path: string): Entries {
  if (!existsSync(path)) return {};
  return naming(path, () => v.parse(EntriesSchema, JSON.parse(readFileSync(path, 'utf8'))));
}

export function readTranslations(root: string): TranslationFile[] {
  return readPacks(root).flatMap(({ id: packId }) => {
    const mazes = new Map(
      readPackFiles(join(root, packId)).map(({ key, text }) => [key, readMaze(text).maze]),
    );
    return MESSAGE_LANGUAGES.filter((language) => language !== 'en').map((language) => {
      const path = join(root, 'translations', language, `${packId}.json`);
      return { language, packId, path, entries: readEntries(path), mazes };
    });
  });
}

/** What the page downloads, by "fr/rooms". The English is left out, since the mazes hold it. */
export function compileTranslations(files: TranslationFile[]): Record<string, TextTable> {
  const tables: Record<string, TextTable> = {};
  for (const { language, packId, entries, mazes } of files)
    for (const [key, maze] of mazes)
      for (const english of textsToTranslate(maze)) {
        const text = entries[key]?.[english];
        if (!text) continue;
        const table = (tables[`${language}/${english === maze.title ? TITLES : packId}`] ??= {});
        table[textKey(`${packId}/${key}`, english)] = language === 'fr' ? frenchSpacing(text) : text;
      }
  return tables;
}

/** The entries that a file should have, and the translations in it whose English has changed or gone. */
export function reconcile({ entries, mazes }: TranslationFile): {
  entries: Entries;
  missing: string[];
  unused: string[];
} {
  const wanted: Entries = {};
  for (const [key, maze] of mazes)
    wanted[key] = Object.fromEntries(
      textsToTranslate(maze).map((text) => [text, entries[key]?.[text] ?? '']),
    );
  const list = (all: Entries): { key: string; english: string; text: string }[] =>
    Object.entries(all).flatMap(([key, texts]) =>
      Object.entries(texts).map(([english, text]) => ({ key, english, text })),
    );
  return {
    entries: wanted,
    missing: list(wanted).flatMap(({ key, english, text }) => (text ? [] : `${key}: ${english}`)),
    unused: list(entries).flatMap(({ key, english, text }) =>
      wanted[key]?.[english] === undefined ? `${key}: ${text || english}` : [],
    ),
  };
}
