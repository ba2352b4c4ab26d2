import { createStore, promisifyRequest, values } from 'idb-keyval';
import { localKeys, readLocal, writeLocal } from './local';
import { Signal } from './signal';

// Texts that localStorage has no room for: in IndexedDB, and mirrored in memory so that reading never waits.
// A row is never changed, only replaced by one with another id. So two tabs that write at once leave two rows
// for records.ts to merge, and neither undoes the other.

export interface Row {
  id: string;
  key: string;
  text: string;
  /** The rows that go when this one is stored. */
  replaces: string[];
  /** The text in localStorage that this row takes the place of. */
  replacesLocal: string | null;
}

interface Change {
  added: Row[];
  removed: string[];
}

/** A mark in localStorage ends a row at once, for every tab and for a reload, while IndexedDB catches up. */
const RETIRED_PREFIX = 'xorgramana-retired/';

const database = createStore('xorgramana', 'overflow');
/** The latest first. */
const rowsByKey = new Map<string, Row[]>();
const keyById = new Map<string, string>();
const gone = new Set<string>();
const unstored = new Set<Row>();
const refused = new WeakSet<Row>();
const undeleted = new Set<string>();
let otherTabs: BroadcastChannel | undefined;

/** The key of each row that has arrived from IndexedDB or from another tab, or been removed there. */
export const overflowChanged = new Signal<string>();

function apply({ added, removed }: Change): Set<string> {
  const changed = new Set<string>();
  for (const id of removed) {
    gone.add(id);
    const key = keyById.get(id);
    if (key === undefined) continue;
    keyById.delete(id);
    const rows = rowsByKey.get(key)!;
    unstored.delete(
      rows.splice(
        rows.findIndex((row) => row.id === id),
        1,
      )[0],
    );
    changed.add(key);
  }
  for (const row of added) {
    if (gone.has(row.id) || keyById.has(row.id)) continue;
    keyById.set(row.id, row.key);
    rowsByKey.set(row.key, [row, ...(rowsByKey.get(row.key) ?? [])]);
    changed.add(row.key);
  }
  return changed;
}

function receive(change: Change): void {
  for (const key of apply(change)) overflowChanged.emit(key);
}

/** Fills the mirror. Rejects if IndexedDB is blocked. */
export async function openOverflow(): Promise<void> {
  otherTabs ??= new BroadcastChannel('xorgramana-overflow');
  otherTabs.onmessage = ({ data }: MessageEvent<Change>) => receive(data);
  const marks = localKeys().filter((key) => key.startsWith(RETIRED_PREFIX));
  const retired = marks.map((mark) => mark.slice(RETIRED_PREFIX.length));
  receive({ added: await values<Row>(database), removed: retired });
  if (marks.length > 0 && (await commit({ added: [], removed: retired })))
    for (const mark of marks) writeLocal(mark, null);
}

export function overflowKeys(): Iterable<string> {
  return rowsByKey.keys();
}

export function rowsOf(key: string): Row[] {
  return rowsByKey.get(key)?.filter(({ id }) => readLocal(RETIRED_PREFIX + id) === null) ?? [];
}

export function unstoredRows(): Row[] {
  return [...unstored];
}

/** A row that is not stored yet has not removed those that it replaces, so they count with it. */
function idsBehind(rows: readonly Row[]): string[] {
  return rows.flatMap((row) => (unstored.has(row) ? [row.id, ...row.replaces] : row.id));
}

/** This page reads the row from now on. `storeRows` makes it last. */
export function addRow(fields: Omit<Row, 'id' | 'replaces'>, replaced: readonly Row[]): void {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const row = { ...fields, id, replaces: idsBehind(replaced) };
  apply({ added: [row], removed: row.replaces });
  unstored.add(row);
}

export function retireRows(rows: readonly Row[]): void {
  const removed = idsBehind(rows);
  const neverStored = rows.filter((row) => unstored.has(row) && refused.has(row)).map(({ id }) => id);
  for (const id of removed) {
    if (!neverStored.includes(id)) writeLocal(RETIRED_PREFIX + id, '');
    undeleted.add(id);
  }
  apply({ added: [], removed });
}

async function commit(change: Change): Promise<boolean> {
  try {
    await database('readwrite', (store) => {
      // The new go first, so that a refusal leaves the old in place.
      for (const row of change.added) store.put(row, row.id);
      for (const id of change.removed) store.delete(id);
      return promisifyRequest(store.transaction);
    });
  } catch {
    return false;
  }
  for (const row of change.added) unstored.delete(row);
  for (const id of change.removed) undeleted.delete(id);
  otherTabs?.postMessage(change);
  return true;
}

/** Writes to IndexedDB what it lacks, or as much of that as fits. Gives the rows that it refused. */
export async function storeRows(): Promise<Row[]> {
  const store = (added: Row[]): Promise<boolean> =>
    commit({ added, removed: added.flatMap(({ replaces }) => replaces) });
  if (undeleted.size > 0) await commit({ added: [], removed: [...undeleted] });
  const rows = unstoredRows();
  if (rows.length > 1) await store(rows);
  for (const row of rows) if (unstored.has(row) && !(await store([row]))) refused.add(row);
  return rows.filter((row) => unstored.has(row));
}
