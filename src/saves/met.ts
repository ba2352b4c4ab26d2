import * as v from 'valibot';
import { readRecord, updateRecord, type RecordKind } from '../platform/records';

const ID = 'behaviours';

function union(here: readonly string[], incoming: readonly string[]): string[] {
  return [...new Set([...here, ...incoming])].sort();
}

/** The behaviours whose loops the player has been shown. */
export const MET: RecordKind<string[]> = {
  name: 'met',
  version: 1,
  schema: v.array(v.string()),
  merge: union,
};

export function metBehaviours(): string[] {
  return readRecord(MET, ID) ?? [];
}

export function recordMet(behaviours: readonly string[]): void {
  updateRecord(MET, ID, (met) => union(met ?? [], behaviours));
}
