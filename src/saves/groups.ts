import * as v from 'valibot';
import { readRecord, recordIds, type RecordKind } from '../platform/records';
import { laterBy } from './fields';

const GroupSchema = v.object({
  name: v.string(),
  /** Its kept mazes, in the order of the file. They belong to no other group. */
  keys: v.array(v.string()),
  addedAt: v.number(),
  changedAt: v.number(),
});

export type Group = v.InferOutput<typeof GroupSchema> & { id: string };

/** A pack that the player opened: a named group among their own mazes. */
export const GROUPS: RecordKind<v.InferOutput<typeof GroupSchema>> = {
  name: 'group',
  version: 1,
  schema: GroupSchema,
  merge: laterBy('changedAt'),
};

/** In the order that they were opened. */
export function listGroups(): Group[] {
  return recordIds(GROUPS)
    .flatMap((id) => {
      const group = readRecord(GROUPS, id);
      return group ? { ...group, id } : [];
    })
    .sort((a, b) => a.addedAt - b.addedAt);
}
