import * as v from 'valibot';
import { digest } from '../maze/fingerprint';
import { MAX_SIDE, MIN_SIDE, type Maze } from '../maze/maze';
import { RULES } from '../maze/rule-sets';
import { isUntitled } from '../messages/untitled';
import { readRecord, recordIds, removeRecord, updateRecord, type RecordKind } from '../platform/records';
import { Moves, nextTime } from './fields';

// An unfinished maze cannot be read back from a `.maze` file, so a draft is stored field by field.

const Whole = v.pipe(v.number(), v.integer());
const Cell = v.object({ x: Whole, y: Whole });
const Rectangle = v.object({ from: Cell, to: Cell, text: v.string() });
const Row = v.pipe(v.string(), v.minLength(MIN_SIDE), v.maxLength(MAX_SIDE));

const MazeSchema = v.object({
  title: v.string(),
  author: v.string(),
  hint: v.string(),
  rules: v.picklist(RULES),
  moves: Whole,
  start: v.picklist([1, 2]),
  hue: v.nullable(v.pipe(Whole, v.minValue(0), v.maxValue(359))),
  words: v.array(
    v.object({
      spelling: v.pipe(v.string(), v.maxLength(MAX_SIDE)),
      at: Cell,
      direction: v.picklist(['across', 'down']),
      opens: v.array(Cell),
      clue: v.string(),
    }),
  ),
  tips: v.array(Rectangle),
  rooms: v.optional(v.array(Rectangle), []),
  solution: Moves,
  grid: v.pipe(
    v.array(Row),
    v.minLength(MIN_SIDE),
    v.maxLength(MAX_SIDE),
    v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  ),
});

const VersionSchema = v.object({ stamp: v.string(), editedAt: v.number(), maze: MazeSchema });
type Version = v.InferOutput<typeof VersionSchema>;

/** `stamp` is made from the content, and tells the versions under one `id` apart. */
export interface Draft extends Version {
  id: string;
}

/**
 * A record usually holds one version of its draft. When another tab or a backup has a different one, both are
 * kept, and each is listed as a draft of its own.
 */
export const DRAFTS: RecordKind<Version[]> = {
  name: 'drafts',
  version: 1,
  schema: v.array(VersionSchema),
  merge: (here, incoming) => [
    ...here,
    ...incoming.filter(({ stamp }) => !here.some((version) => version.stamp === stamp)),
  ],
};

/** The last to be edited comes first. */
export function listDrafts(): Draft[] {
  return recordIds(DRAFTS)
    .flatMap((id) => (readRecord(DRAFTS, id) ?? []).map((version) => ({ ...version, id })))
    .sort((a, b) => b.editedAt - a.editedAt);
}

function stampOf(maze: Maze): string {
  // The list puts the keys in one order, whichever order the object has them in.
  const keys = [
    ...Object.keys(MazeSchema.entries),
    ...'spelling at direction opens clue from to text x y'.split(' '),
  ];
  // Drafts from before there were rooms keep their stamps.
  return digest(JSON.stringify({ ...maze, rooms: maze.rooms.length > 0 ? maze.rooms : undefined }, keys));
}

/** Stores a maze in place of the version that it was edited from, or as a new draft. */
export function saveDraft(maze: Maze, from: Draft | null): Draft {
  const stamp = stampOf(maze);
  const editedAt = nextTime();
  const id = from?.id ?? digest(`${stamp} ${editedAt}`);
  updateRecord(DRAFTS, id, (stored) => [
    { stamp, editedAt, maze },
    ...(stored ?? []).filter((version) => version.stamp !== stamp && version.stamp !== from?.stamp),
  ]);
  return { id, stamp, editedAt, maze };
}

/** Makes a maze the latest draft, which the editor opens. An untouched copy from before is used again. */
export function startDraft(original: Maze): Draft {
  const maze = isUntitled(original.title) ? { ...original, title: '' } : original;
  const stamp = stampOf(maze);
  return saveDraft(maze, listDrafts().find((draft) => draft.stamp === stamp) ?? null);
}

export function removeDraft({ id, stamp }: Draft): void {
  const left = updateRecord(DRAFTS, id, (stored) =>
    (stored ?? []).filter((version) => version.stamp !== stamp),
  );
  if (left.length === 0) removeRecord(DRAFTS, id);
}
