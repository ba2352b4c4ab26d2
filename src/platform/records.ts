import * as v from 'valibot';
import { changedElsewhere, keepInMemory, keysStartingWith, readText, warnOnce, writeText } from './storage';

export const RECORD_PREFIX = 'xorgramana/';
export const SET_ASIDE_PREFIX = 'xorgramana-damaged/';

/** One sort of stored data. A record is stored as `{version, data}` under `xorgramana/NAME/ID`. */
export interface RecordKind<T> {
  name: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Joins a record from a backup to the one here, losing nothing that matters. Merging twice changes nothing more. */
  merge(here: T, incoming: T): T;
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

function keyOf(kind: { name: string }, id: string): string {
  return `${RECORD_PREFIX}${kind.name}/${id}`;
}

function store(key: string, text: string | null): boolean {
  if (!untouchable.has(key)) return writeText(key, text);
  keepInMemory(key, text);
  return false;
}

function setAside(key: string, text: string, fault: 'damaged' | 'newer'): void {
  warnOnce(fault);
  if (fault === 'newer') {
    untouchable.add(key);
  } else {
    const prefix = `${SET_ASIDE_PREFIX}${key.slice(RECORD_PREFIX.length)}#`;
    if (!writeText(`${prefix}${keysStartingWith(prefix).length + 1}`, text)) untouchable.add(key);
  }
  store(key, null);
}

/** The record, or null if there is none that can be read. It is read afresh, since another tab may have changed it. */
export function readRecord<T>(kind: RecordKind<T>, id = ''): T | null {
  const key = keyOf(kind, id);
  const text = readText(key);
  if (text === null) return null;
  const opened = openEnvelope(kind, parseJson(text));
  if ('data' in opened) return opened.data;
  setAside(key, text, opened.fault);
  return null;
}

/** Changes a record from what is stored now, so that another tab's changes survive. Returns the new data. */
export function updateRecord<T>(kind: RecordKind<T>, id: string, change: (stored: T | null) => T): T {
  const data = change(readRecord(kind, id));
  store(keyOf(kind, id), JSON.stringify({ version: kind.version, data }));
  return data;
}

export function removeRecord<T>(kind: RecordKind<T>, id = ''): void {
  store(keyOf(kind, id), null);
}

/** Hears of each record of this kind that another tab or a backup changes or removes. Returns the way to stop. */
export function watchRecords<T>(kind: RecordKind<T>, listener: (id: string) => void): () => void {
  const prefix = keyOf(kind, '');
  return changedElsewhere.listen((key) => key.startsWith(prefix) && listener(key.slice(prefix.length)));
}

export function recordIds<T>(kind: RecordKind<T>): string[] {
  const prefix = keyOf(kind, '');
  return keysStartingWith(prefix).map((key) => key.slice(prefix.length));
}
