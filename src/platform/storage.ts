import { Signal } from './signal';

// Text in localStorage, with a fallback to memory so that play goes on when storage is blocked or full.

/** Each warning for the player, once. */
export const storageTrouble = new Signal<string>();
const warned = new Set<string>();

/** What could not be stored, with null for what could not be removed. It lasts until the page closes. */
const unsaved = new Map<string, string | null>();

export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  storageTrouble.emit(message);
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
    warnOnce(
      'Progress cannot be saved: this browser’s storage is blocked or full. You can play on, and export a backup from Options.',
    );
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
