import * as v from 'valibot';
import type { MazeSummary } from '../packs/summary';
import { readRecord, recordIds, removeRecord, setAsideKeys, type RecordKind } from '../platform/records';
import { laterBy } from './fields';
import { gameIdsOf, GAMES } from './games';
import { GROUPS, listGroups, type Group } from './groups';
import { WINS } from './progress';

// The player's own mazes as the menu sees them, without reading any. imported.ts reads and writes them.

const SummarySchema: v.GenericSchema<MazeSummary> = v.object({
  title: v.string(),
  fingerprint: v.string(),
  par: v.nullable(v.number()),
  hue: v.nullable(v.number()),
  start: v.picklist([1, 2]),
  preview: v.array(v.string()),
});

export const KeptSchema = v.object({
  /** As a `.maze` file. */
  maze: v.string(),
  addedAt: v.number(),
  // Earlier builds drop the fields below when they write, and so can go on sharing the record.
  /** When its texts were last replaced. */
  changedAt: v.optional(v.number()),
  summary: v.fallback(v.optional(SummarySchema), undefined),
});

export type Kept = v.InferOutput<typeof KeptSchema>;

/** The records of `IMPORTED`, taken on trust. */
const KEPT: RecordKind<Kept> = {
  name: 'imported',
  version: 1,
  schema: KeptSchema,
  merge: laterBy('changedAt'),
  isBulk: true,
};

export interface KeptMaze extends Omit<Kept, 'maze'> {
  key: string;
  group?: Group;
}

export function importedId(key: string): string {
  return `imported/${key}`;
}

/** Single mazes in the order that they were opened, and then each group in its own order. */
export function keptMazes(): KeptMaze[] {
  const singles = new Map<string, KeptMaze>();
  for (const key of recordIds(KEPT)) {
    const kept = readRecord(KEPT, key);
    if (kept) singles.set(key, { key, addedAt: kept.addedAt, summary: kept.summary });
  }
  const grouped = listGroups().flatMap((group) =>
    group.keys.flatMap((key) => {
      const kept = singles.get(key);
      singles.delete(key);
      return kept ? { ...kept, group } : [];
    }),
  );
  return [...[...singles.values()].sort((a, b) => a.addedAt - b.addedAt), ...grouped];
}

/** True if `mendKeptMazes` may have work to do. */
export function needsMending(kept: readonly KeptMaze[]): boolean {
  return kept.some(({ summary }) => !summary) || setAsideKeys(KEPT).length > 0;
}

function forgetOne(key: string): void {
  removeRecord(KEPT, key);
  removeRecord(WINS, importedId(key));
  for (const id of gameIdsOf(importedId(key))) removeRecord(GAMES, id);
}

/** Removes a maze with its progress. A group goes with its last maze. */
export function forgetMaze(key: string): void {
  forgetOne(key);
  const group = listGroups().find(({ keys }) => keys.includes(key));
  if (group?.keys.every((member) => !readRecord(KEPT, member))) removeRecord(GROUPS, group.id);
}

export function forgetGroup({ id, keys }: Group): void {
  keys.forEach(forgetOne);
  removeRecord(GROUPS, id);
}
