import * as v from 'valibot';
import { t } from '../messages/translate';
import {
  copiesOf,
  keyOf,
  openEnvelope,
  parseJson,
  readRecord,
  RECORD_PREFIX,
  SET_ASIDE_PREFIX,
  updateRecord,
  type RecordKind,
} from '../platform/records';
import { changedElsewhere, keysStartingWith, readText } from '../platform/storage';
import { RECORD_KINDS } from './kinds';

const FORMAT = 'xorgramana-backup';
const VERSION = 1;
export const MAX_BACKUP_BYTES = 20 * 1024 * 1024;
const SIZE_DIGITS = 12;

const Records = v.record(v.string(), v.unknown());
const BackupSchema = v.object({
  format: v.literal(FORMAT),
  version: v.number(),
  records: Records,
  /** Records of a newer build, which the one that wrote the backup could not read. */
  newer: v.optional(Records),
});

export class BackupError extends Error {}

/** What became of one record of a backup. */
export interface Merge<T = unknown> {
  kind: RecordKind<T>;
  id: string;
  here: T | null;
  incoming: T;
  merged: T;
}

/** For a key without `RECORD_PREFIX`. */
export function kindAndId(key: string): { kind: RecordKind<unknown> | undefined; id: string } {
  const [name, ...rest] = key.replace(/^v\d+\//, '').split('/');
  return { kind: RECORD_KINDS.find((kind) => kind.name === name), id: rest.join('/') };
}

/** The limit guards against a wrong file. A backup of ours that outgrows it begins with its own size, and is let in. */
function withSize(json: string): string {
  const heading = (bytes: number): string => `{"bytes":${String(bytes).padStart(SIZE_DIGITS)},`;
  const bytes = new Blob([json]).size;
  return bytes <= MAX_BACKUP_BYTES ? json : heading(bytes - 1 + heading(0).length) + json.slice(1);
}

/** Call this before reading a file, with the first few characters of it, so that a huge one is refused at once. */
export function assertBackupSize(bytes: number, start: string): void {
  if (bytes > MAX_BACKUP_BYTES && Number(/^\{"bytes": *(\d+),/.exec(start)?.[1]) !== bytes)
    throw new BackupError(t('backup.tooLarge'));
}

/** Everything that the game has stored, as JSON. What is damaged goes under `setAside`, as it is. */
export function writeBackup(): string {
  const records: Record<string, unknown> = {};
  let newer: Record<string, unknown> | undefined;
  const setAside = Object.fromEntries(keysStartingWith(SET_ASIDE_PREFIX).map((key) => [key, readText(key)]));
  // Reading a record merges its copies.
  for (const stored of keysStartingWith(RECORD_PREFIX)) {
    const { kind, id } = kindAndId(stored.slice(RECORD_PREFIX.length));
    if (kind && copiesOf(kind, id).length > 1) readRecord(kind, id);
  }
  for (const stored of keysStartingWith(RECORD_PREFIX)) {
    const key = stored.slice(RECORD_PREFIX.length);
    const { kind } = kindAndId(key);
    const text = readText(stored);
    const envelope = parseJson(text ?? '');
    const opened = kind ? openEnvelope(kind, envelope) : { fault: envelope ? 'newer' : 'damaged' };
    if ('data' in opened) records[key] = envelope;
    else if (opened.fault === 'newer') (newer ??= {})[key] = envelope;
    else setAside[stored] = text;
  }
  return withSize(JSON.stringify({ format: FORMAT, version: VERSION, records, newer, setAside }, null, 1));
}

type Incoming = Pick<Merge, 'kind' | 'id' | 'incoming'> & { key: string };

function openRecord([key, envelope]: [string, unknown]): Incoming | BackupError {
  const { kind, id } = kindAndId(key);
  const name = key.slice(0, 60);
  if (!kind) return new BackupError(t('backup.unknownRecord', { name }));
  const opened = openEnvelope(kind, envelope);
  if ('data' in opened) return { key: keyOf(kind, id), kind, id, incoming: opened.data };
  return new BackupError(opened.fault === 'newer' ? t('backup.newer') : t('backup.damagedRecord', { name }));
}

/**
 * Merges a backup into what is here, and returns how many records it held. A bad one throws, and changes nothing.
 * The records can be read at once, and `flushStorage` tells when they are stored.
 */
export function restoreBackup(text: string, onMerge?: (merge: Merge) => void): number {
  const backup = parseJson(text);
  if (backup === undefined) throw new BackupError(t('backup.notJson'));
  if (!v.is(BackupSchema, backup)) throw new BackupError(t('backup.foreign'));
  if (backup.version > VERSION) throw new BackupError(t('backup.newer'));

  const required = Object.entries(backup.records).map(openRecord);
  const fault = required.find((record) => record instanceof BackupError);
  if (fault) throw fault;
  const records = [...required, ...Object.entries(backup.newer ?? {}).map(openRecord)].filter(
    (record): record is Incoming => !(record instanceof BackupError),
  );
  for (const { kind, id, incoming } of records) {
    const join = (here: unknown): unknown => {
      const merged = here === null ? incoming : kind.merge(here, incoming);
      onMerge?.({ kind, id, here, incoming, merged });
      return merged;
    };
    updateRecord(kind, id, join, { canWait: true });
  }
  for (const { key } of records) changedElsewhere.emit(key);
  return records.length;
}
