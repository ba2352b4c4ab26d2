import { Signal } from './signal';

// Text in localStorage, with a fallback to memory so that play goes on when storage is blocked or full.

export type StorageTrouble = 'unsaved' | 'damaged' | 'newer';

/** Each kind of trouble, once. */
export const storageTrouble = new Signal<StorageTrouble>();
/** The key of a text that another tab or a backup has changed. Reading it gives the new text. */
export const changedElsewhere = new Signal<string>();
globalThis.addEventListener?.('storage', ({ key }) => key && changedElsewhere.emit(key));

const warned = new Set<StorageTrouble>();

/** What could not be stored, with null for what could not be removed. It lasts until the page closes. */
const unsaved = new Map<string, string | null>();

export function warnOnce(trouble: StorageTrouble): void {
  if (warned.has(trouble)) return;
  warned.add(trouble);
  storageTrouble.emit(trouble);
}

export function readText(key: string): string | null {
  const pending = unsaved.get(key);
  if (pending !== undefined) return pending;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores `text`, or removes the key for null. Returns false if it could only be kept in memory. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    keepInMemory(key, text);
    warnOnce('unsaved');
    return false;
  }
}

/** Hides what is stored under `key` from this page, without touching it. */
export function keepInMemory(key: string, text: string | null): void {
  unsaved.set(key, text);
}

export function keysStartingWith(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (let index = 0; index < localStorage.length; index++) keys.add(localStorage.key(index)!);
  } catch {
    // Blocked storage holds nothing. The first write warns.
  }
  return [...keys].filter((key) => key.startsWith(prefix) && readText(key) !== null).sort();
}
