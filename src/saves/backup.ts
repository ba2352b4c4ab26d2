import * as v from 'valibot';
import { openEnvelope, parseJson, RECORD_PREFIX, SET_ASIDE_PREFIX, updateRecord } from '../platform/records';
import { changedElsewhere, keysStartingWith, readText } from '../platform/storage';
import { RECORD_KINDS } from './kinds';
import { reloadSettings } from './settings';

const FORMAT = 'xorgramana-backup';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 20 * 1024 * 1024;
const NEWER = 'It was made by a newer version of the game. Reload the page to update, then try again.';

const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  records: v.record(v.string(), v.unknown()),
});

export class BackupError extends Error {}

function kindAndId(key: string): { kind: (typeof RECORD_KINDS)[number] | undefined; id: string } {
  const [name, ...rest] = key.split('/');
  return { kind: RECORD_KINDS.find((kind) => kind.name === name), id: rest.join('/') };
}

/** Everything that the game has stored, as JSON. What cannot be read goes under `setAside`, as it is. */
export function writeBackup(): string {
  const records: Record<string, unknown> = {};
  const setAside = Object.fromEntries(keysStartingWith(SET_ASIDE_PREFIX).map((key) => [key, readText(key)]));
  for (const stored of keysStartingWith(RECORD_PREFIX)) {
    const key = stored.slice(RECORD_PREFIX.length);
    const text = readText(stored)!;
    const envelope = parseJson(text);
    const { kind } = kindAndId(key);
    const opened = kind && openEnvelope(kind, envelope);
    const isDamaged = opened ? 'fault' in opened && opened.fault === 'damaged' : envelope === undefined;
    if (isDamaged) setAside[stored] = text;
    else records[key] = envelope;
  }
  return JSON.stringify({ format: FORMAT, version: VERSION, records, setAside }, null, 1);
}

/** Merges a backup into what is here, and returns how many records it held. A bad one throws, and changes nothing. */
export function restoreBackup(text: string): number {
  const backup = parseJson(text);
  if (backup === undefined)
    throw new BackupError('It is not a backup, or it is cut short: it cannot be read as JSON.');
  if (!v.is(BackupSchema, backup)) throw new BackupError('It is not a XorGramana backup.');
  if (backup.version > VERSION) throw new BackupError(NEWER);

  const records = Object.entries(backup.records).map(([key, envelope]) => {
    const { kind, id } = kindAndId(key);
    const name = `"${key.slice(0, 60)}"`;
    if (!kind) throw new BackupError(`This version of the game does not know its record ${name}.`);
    const opened = openEnvelope(kind, envelope);
    if ('fault' in opened)
      throw new BackupError(opened.fault === 'newer' ? NEWER : `Its record ${name} is damaged.`);
    return { kind, id, data: opened.data };
  });
  for (const { kind, id, data } of records)
    updateRecord(kind, id, (here) => (here === null ? data : kind.merge(here, data)));
  for (const key of Object.keys(backup.records)) changedElsewhere.emit(RECORD_PREFIX + key);
  reloadSettings();
  return records.length;
}
