import * as v from 'valibot';
import { Signal } from './signal';
import {
  changedElsewhere,
  flushStorage,
  holdsOnly,
  isStored,
  readText,
  keepInMemory,
  keysStartingWith,
  readCopies,
  warnOnce,
  writeText,
} from './storage';

export const RECORD_PREFIX = 'xorgramana/';
export const SET_ASIDE_PREFIX = 'xorgramana-damaged/';

/** One sort of stored data. A record is stored as `{version, data}` under `xorgramana/NAME/ID`: see `keysOf`. */
export interface RecordKind<T> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Joins a record from a backup or another tab to the one here, losing nothing that matters. Merging twice changes nothing more. */
  merge(here: T, incoming: T): T;
  /** True for large records that are not written move by move. Their writer awaits `flushStorage`. */
  isBulk?: boolean;
  /** True for records that are read back at every move. Their data must never be changed in place. */
  isReadBack?: boolean;
  /** Turns the data of an earlier version into this version's. */
  migrate?(data: unknown, version: number): unknown;
}

const Envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

export type Opened<T> = { data: T } | { fault: 'damaged' | 'newer' };

export function openEnvelope<T>(kind: RecordKind<T>, stored: unknown): Opened<T> {
  if (!v.is(Envelope, stored)) return { fault: 'damaged' };
  if (stored.version > kind.version) return { fault: 'newer' };
  const data = stored.version < kind.version ? kind.migrate?.(stored.data, stored.version) : stored.data;
  const parsed = v.safeParse(kind.schema, data);
  return parsed.success ? { data: parsed.output } : { fault: 'damaged' };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Keys whose stored text must stay as it is. This page keeps its own changes to them in memory. */
const untouchable = new Set<string>();

/** The name of the kind, whenever this page writes a record. */
export const recordWritten = new Signal<string>();

/**
 * The key for this version, and then those of earlier ones. A later version has `vN/` in its key, so that a tab of an
 * earlier build can go on saving under the key that it knows. Reading merges the two.
 */
function keysOf({ name, version }: { name: string; version: number }, id: string): string[] {
  const keys: string[] = [];
  for (let each = version; each > 0; each--)
    keys.push(`${RECORD_PREFIX}${each > 1 ? `v${each}/` : ''}${name}/${id}`);
  return keys;
}

export function keyOf<T>(kind: RecordKind<T>, id: string): string {
  return keysOf(kind, id)[0];
}

export function copiesOf<T>(kind: RecordKind<T>, id: string): { key: string; text: string }[] {
  return keysOf(kind, id).flatMap((key) => readCopies(key).map((text) => ({ key, text })));
}

function store(key: string, text: string | null, canWait = false): boolean {
  if (!untouchable.has(key)) return writeText(key, text, { canWait });
  keepInMemory(key, text);
  return false;
}

/** While the stored text is still this one, it need not be parsed and checked again. */
let lastWritten: { kind: object; id: string; keys: string[]; text: string; data: unknown } | undefined;

/** What this page last wrote, if it is this record and nothing else has been stored for it since. */
function unchanged<T>(kind: RecordKind<T>, id: string): T | null {
  if (kind !== lastWritten?.kind || id !== lastWritten.id) return null;
  const { keys, text, data } = lastWritten;
  return keys.every((key, index) => holdsOnly(key, index === 0 ? text : null)) ? (data as T) : null;
}

function write<T>(kind: RecordKind<T>, id: string, data: T, canWait = kind.isBulk): void {
  const keys = keysOf(kind, id);
  const [key, ...earlier] = keys;
  const text = JSON.stringify({ version: kind.version, data });
  if (kind.isReadBack) lastWritten = { kind, id, keys, text, data };
  if (!store(key, text, canWait)) return;
  for (const old of earlier) if (!holdsOnly(old, null) && readText(old) !== null) store(old, null);
}

function setAside(key: string, text: string, fault: 'damaged' | 'newer'): void {
  warnOnce(fault);
  const prefix = `${SET_ASIDE_PREFIX}${key.slice(RECORD_PREFIX.length)}#`;
  const copies = keysStartingWith(prefix);
  const isSafe =
    fault === 'damaged' &&
    (copies.some((copy) => readCopies(copy).includes(text)) ||
      writeText(`${prefix}${copies.length + 1}`, text));
  if (!isSafe) untouchable.add(key);
}

/** The record, or null if there is none that can be read. It is read afresh, since another tab may have changed it. */
export function readRecord<T>(kind: RecordKind<T>, id = ''): T | null {
  const own = unchanged(kind, id);
  if (own !== null) return own;
  const copies = copiesOf(kind, id);
  const readable = copies.flatMap(({ key, text }) => {
    if (key === lastWritten?.keys[0] && text === lastWritten.text) return [lastWritten.data as T];
    const opened = openEnvelope(kind, parseJson(text));
    if ('data' in opened) return [opened.data];
    setAside(key, text, opened.fault);
    return [];
  });
  if (readable.length === 0) {
    for (const { key } of copies) store(key, null);
    return null;
  }
  const data = readable.reduce((here, other) => kind.merge(here, other));
  if (copies.length > 1) write(kind, id, data);
  return data;
}

/**
 * Changes a record from what is stored now, so that another tab's changes survive. Returns the new data.
 * With `canWait` it may take a moment to be stored: see `flushStorage`.
 */
export function updateRecord<T>(
  kind: RecordKind<T>,
  id: string,
  change: (stored: T | null) => T,
  { canWait = kind.isBulk } = {},
): T {
  const data = change(readRecord(kind, id));
  write(kind, id, data, canWait);
  recordWritten.emit(kind.name);
  return data;
}

export function removeRecord<T>(kind: RecordKind<T>, id = ''): void {
  for (const key of keysOf(kind, id)) store(key, null);
}

export function setAsideKeys<T>(kind: RecordKind<T>): string[] {
  return keysStartingWith(`${SET_ASIDE_PREFIX}${kind.name}/`);
}

/** Takes back the records of this kind that were set aside, but can be read now. */
export function reclaimRecords<T>(kind: RecordKind<T>): void {
  for (const key of setAsideKeys(kind)) {
    const opened = openEnvelope(kind, parseJson(readText(key)!));
    if ('fault' in opened) continue;
    const id = key.slice(`${SET_ASIDE_PREFIX}${kind.name}/`.length, key.lastIndexOf('#'));
    updateRecord(kind, id, (here) => (here === null ? opened.data : kind.merge(here, opened.data)));
    void flushStorage().then(() => isStored(keyOf(kind, id)) && writeText(key, null));
  }
}

/** Hears of each record of this kind that another tab or a backup changes or removes. Returns the way to stop. */
export function watchRecords<T>(kind: RecordKind<T>, listener: (id: string) => void): () => void {
  return changedElsewhere.listen((key) => {
    const prefix = keysOf(kind, '').find((start) => key.startsWith(start));
    if (prefix) listener(key.slice(prefix.length));
  });
}

export function recordIds<T>(kind: RecordKind<T>, start = ''): string[] {
  const ids = keysOf(kind, '').flatMap((prefix) =>
    keysStartingWith(prefix + start).map((key) => key.slice(prefix.length)),
  );
  return [...new Set(ids)].sort();
}
