import { hasLocalRoom, localKeys, localSize, localSizeOf, readLocal, writeLocal } from './local';
import {
  addRow,
  openOverflow,
  overflowChanged,
  overflowKeys,
  retireRows,
  rowsOf,
  storeRows,
  unstoredRows,
} from './overflow';
import { Signal } from './signal';

// Text by key. It goes to localStorage, which alone stores a move before the page can be closed, and which
// earlier builds read. What does not fit goes to IndexedDB, and what neither takes stays in memory and is retried.

/** `delayed` means that only IndexedDB takes writes, so the very last one may be lost. */
export type StorageTrouble = 'unsaved' | 'delayed' | 'damaged' | 'newer';

/** In characters. Writes that can wait stop here, under the smallest quota, which is Safari's 2.6 million. */
const LOCAL_BUDGET = 2_000_000;
/** The free space that is kept for moves. */
const LOCAL_HEADROOM = 250_000;
const RETRY_MS = 10_000;
const OPENING_MS = 3000;

/** Each kind of trouble, once until it has passed. */
export const storageTrouble = new Signal<StorageTrouble>();
const warned = new Set<StorageTrouble>();

/** The key of a text that another tab or a backup has changed. Reading it gives the new text. */
export const changedElsewhere = new Signal<string>();

/** Texts that only this page sees, with null for one that it has hidden. */
const inMemory = new Map<string, string | null>();
let flushing: Promise<unknown> = Promise.resolve();
let nextFlush: Promise<string[]> | null = null;
let retry: ReturnType<typeof setTimeout> | undefined;
let wasRefused = false;

export function warnOnce(trouble: StorageTrouble): void {
  if (warned.has(trouble)) return;
  warned.add(trouble);
  storageTrouble.emit(trouble);
}

/** Call before the first read. If IndexedDB hangs, the game starts without it, and its records join when they come. */
export async function openStorage(): Promise<void> {
  globalThis.addEventListener?.('storage', ({ key }) => key && changedElsewhere.emit(key));
  overflowChanged.listen((key) => changedElsewhere.emit(key));
  await new Promise((done) => {
    openOverflow().then(flushStorage).then(done, done);
    setTimeout(done, OPENING_MS);
  });
}

function isLocalReplaced(key: string): boolean {
  const rows = rowsOf(key).filter(({ replacesLocal }) => replacesLocal !== null);
  const local = rows.length > 0 ? readLocal(key) : null;
  return local !== null && rows.some(({ replacesLocal }) => replacesLocal === local);
}

/** True if `text`, or nothing for null, is all that `readCopies` would find. It is the quicker way to ask. */
export function holdsOnly(key: string, text: string | null): boolean {
  return !inMemory.has(key) && readLocal(key) === text && rowsOf(key).length === 0;
}

/** Usually one text or none. There are more when tabs have written without seeing each other's. */
export function readCopies(key: string): string[] {
  const own = inMemory.get(key);
  if (own !== undefined) return own === null ? [] : [own];
  const local = isLocalReplaced(key) ? null : readLocal(key);
  return [...(local === null ? [] : [local]), ...rowsOf(key).map(({ text }) => text)];
}

export function readText(key: string): string | null {
  return readCopies(key)[0] ?? null;
}

function writeAtOnce(key: string, text: string | null): boolean {
  if (!writeLocal(key, text)) return false;
  retireRows(rowsOf(key));
  return true;
}

/**
 * Stores `text` in place of every copy, or removes the key for null. Returns false if it is not stored yet.
 * `canWait` is for bulk, which leaves localStorage to moves: its writer asks `flushStorage` how it went.
 */
export function writeText(key: string, text: string | null, { canWait = false } = {}): boolean {
  inMemory.delete(key);
  const local = readLocal(key);
  const size = text?.length ?? 0;
  const isBulk = canWait && (size > LOCAL_HEADROOM || (local === null && localSize() + size > LOCAL_BUDGET));
  if (local === null || rowsOf(key).length > 0) void flushStorage();
  if (!isBulk && writeAtOnce(key, text)) return true;
  wasRefused ||= !isBulk;
  if (text === null) retireRows(rowsOf(key));
  else addRow({ key, text, replacesLocal: local }, rowsOf(key));
  void flushStorage();
  return false;
}

/** Hides what is stored under `key` from this page, without touching it. */
export function keepInMemory(key: string, text: string | null): void {
  inMemory.set(key, text);
}

/** False while a reload would lose the key's text. */
export function isStored(key: string): boolean {
  return !inMemory.has(key) && !unstoredRows().some((row) => row.key === key);
}

export function keysStartingWith(prefix: string): string[] {
  const keys = [...inMemory.keys(), ...localKeys(), ...overflowKeys()].filter((key) =>
    key.startsWith(prefix),
  );
  return [...new Set(keys)].filter((key) => readText(key) !== null).sort();
}

/** Moves the largest texts to IndexedDB when localStorage is nearly full, as earlier builds may have left it. */
function makeRoom(): void {
  if ((!wasRefused && localSize() < LOCAL_BUDGET) || hasLocalRoom(LOCAL_HEADROOM)) return;
  const largest = localKeys()
    .filter((key) => /^xorgramana(-damaged)?\//.test(key) && !isLocalReplaced(key))
    .map((key) => ({ key, size: localSizeOf(key) }))
    .sort((a, b) => b.size - a.size);
  let freed = 0;
  for (const { key, size } of largest) {
    if (freed > 2 * LOCAL_HEADROOM) return;
    const text = readLocal(key) ?? '';
    addRow({ key, text, replacesLocal: text }, []);
    freed += size;
  }
}

async function flush(): Promise<string[]> {
  makeRoom();
  const isLocalInDoubt = wasRefused;
  wasRefused = false;
  const refused = new Set((await storeRows()).map(({ key }) => key));
  const waiting = new Set(unstoredRows().map(({ key }) => key));
  for (const key of overflowKeys()) if (!waiting.has(key) && isLocalReplaced(key)) writeLocal(key, null);
  // Where IndexedDB has refused, localStorage may have room after all.
  const failed = [...refused].filter((key) => {
    const copies = readCopies(key);
    return copies.length > 1 || (copies.length === 1 && !inMemory.has(key) && !writeAtOnce(key, copies[0]));
  });
  clearTimeout(retry);
  if (failed.length > 0) {
    warnOnce('unsaved');
    retry = setTimeout(() => void flushStorage(), RETRY_MS);
  } else {
    warned.delete('unsaved');
    if (isLocalInDoubt && !hasLocalRoom(LOCAL_HEADROOM)) warnOnce('delayed');
  }
  return failed;
}

/** Tries to store all that is waiting. Gives the keys that are still only in memory. */
export function flushStorage(): Promise<string[]> {
  nextFlush ??= flushing.then(() => {
    nextFlush = null;
    return flush();
  });
  return (flushing = nextFlush);
}
