import * as v from 'valibot';
import { writeStoredMaze } from '../formats/maze-writer';
import { readStoredMaze } from '../formats/read-maze';
import { digest, fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { readRecord, recordIds, removeRecord, updateRecord, type RecordKind } from '../platform/records';
import { gameIdsOf, GAMES } from './games';
import { WINS } from './progress';

function isReadable(text: string): boolean {
  try {
    readStoredMaze(text);
    return true;
  } catch {
    return false;
  }
}

const ImportedSchema = v.object({ maze: v.pipe(v.string(), v.check(isReadable)), addedAt: v.number() });

/** A maze that the player opened, as a `.maze` file, under a key made from its content. */
export const IMPORTED: RecordKind<v.InferOutput<typeof ImportedSchema>> = {
  name: 'imported',
  version: 1,
  schema: ImportedSchema,
  merge: (here) => here,
};

export function importedId(key: string): string {
  return `imported/${key}`;
}

export function importKey(maze: Maze): string {
  return digest(`${fingerprint(maze)} ${maze.title}`);
}

let lastAddedAt = 0;

/** Keeps a maze in the menu, and returns its key. Opening the same maze again keeps its place and its progress. */
export function keepMaze(maze: Maze): string {
  const key = importKey(maze);
  updateRecord(IMPORTED, key, (kept) => {
    const solution = maze.solution || (kept ? readStoredMaze(kept.maze).solution : '');
    // A place after every other, even when several are opened within a millisecond.
    const addedAt = kept?.addedAt ?? (lastAddedAt = Math.max(Date.now(), lastAddedAt + 1));
    return { maze: writeStoredMaze({ ...maze, solution }), addedAt };
  });
  return key;
}

export function importedMaze(key: string): Maze | null {
  const kept = readRecord(IMPORTED, key);
  const maze = kept && readStoredMaze(kept.maze);
  return maze && { ...maze, title: maze.title || 'Untitled' };
}

/** In the order that they were opened. */
export function importedKeys(): string[] {
  return recordIds(IMPORTED)
    .map((key) => ({ key, addedAt: readRecord(IMPORTED, key)?.addedAt }))
    .filter(({ addedAt }) => addedAt !== undefined)
    .sort((a, b) => a.addedAt! - b.addedAt!)
    .map(({ key }) => key);
}

/** The maze that was kept last, and when. */
export function lastKept(): { id: string; at: number } | null {
  const key = importedKeys().at(-1);
  return key ? { id: importedId(key), at: readRecord(IMPORTED, key)!.addedAt } : null;
}

/** Removes a maze with its progress. */
export function forgetMaze(key: string): void {
  removeRecord(IMPORTED, key);
  removeRecord(WINS, importedId(key));
  for (const id of gameIdsOf(importedId(key))) removeRecord(GAMES, id);
}
