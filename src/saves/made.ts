// "Make a room": the form as it was left, and the rooms that it has made.
import * as v from 'valibot';
import { writeStoredMaze } from '../formats/maze-writer';
import { readStoredMaze } from '../formats/parse-maze';
import type { Maze } from '../maze/maze';
import { LANGUAGES, type Language } from '../motus/words';
import { readRecord, recordIds, removeRecord, updateRecord, type RecordKind } from '../platform/records';
import { dailyLanguage } from './daily';
import { laterBy, nextTime } from './fields';
import { importKey } from './imported';

const OrderSchema = v.object({
  /** As it was typed. */
  word: v.string(),
  kind: v.picklist([...LANGUAGES, 'name']),
  difficulty: v.picklist(['easy', 'medium', 'hard']),
  clue: v.string(),
  /** Set for a Motus answer, which may be longer than a typed word. */
  allowsLongWord: v.optional(v.boolean()),
});
/** What a player asks of the maker. */
export type Order = v.InferOutput<typeof OrderSchema>;

const FormSchema = v.object({ order: OrderSchema, editedAt: v.number() });

export const MAKE_FORM: RecordKind<v.InferOutput<typeof FormSchema>> = {
  name: 'made-form',
  version: 1,
  schema: FormSchema,
  merge: laterBy('editedAt'),
};

export function lastOrder(): Order {
  return readRecord(MAKE_FORM)?.order ?? { word: '', kind: dailyLanguage(), difficulty: 'medium', clue: '' };
}

/** The language whose dictionary serves an order. A name has none of its own. */
export function languageOf({ kind }: Order): Language {
  return kind === 'name' ? dailyLanguage() : kind;
}

export function keepOrder(order: Order): void {
  updateRecord(MAKE_FORM, '', () => ({ order, editedAt: Date.now() }));
}

function isReadable(file: string): boolean {
  try {
    return readStoredMaze(file).words.length === 1;
  } catch {
    return false;
  }
}

const MadeSchema = v.object({
  order: OrderSchema,
  file: v.pipe(v.string(), v.check(isReadable)),
  /** Why it may be less than was asked for. */
  flaw: v.nullable(v.picklist(['stopped', 'plain'])),
  madeAt: v.number(),
});
type Stored = v.InferOutput<typeof MadeSchema>;

/** By the key that the room has when it is opened from a link, so that both share one game. */
export const MADE_ROOMS: RecordKind<Stored> = {
  name: 'made',
  version: 1,
  schema: MadeSchema,
  merge: laterBy('madeAt'),
};

export interface Made extends Omit<Stored, 'file'> {
  key: string;
  maze: Maze;
}

export function findMade(key: string): Made | null {
  const stored = readRecord(MADE_ROOMS, key);
  return stored && { ...stored, key, maze: readStoredMaze(stored.file) };
}

/** The earliest first. */
export function listMade(): Made[] {
  return recordIds(MADE_ROOMS)
    .flatMap((key) => findMade(key) ?? [])
    .sort((a, b) => a.madeAt - b.madeAt);
}

/** Returns its key. */
export function keepMade(maze: Maze, order: Order, flaw: Made['flaw']): string {
  const key = importKey(maze);
  updateRecord(MADE_ROOMS, key, () => ({ order, file: writeStoredMaze(maze), flaw, madeAt: nextTime() }));
  return key;
}

export function forgetMade(key: string): void {
  removeRecord(MADE_ROOMS, key);
}
