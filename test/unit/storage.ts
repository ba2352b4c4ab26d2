import { beforeEach, vi } from 'vitest';

/** Puts a map in place of `localStorage`, and empties it before each test. */
export function stubStorage() {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
    key: (index) => [...stored.keys()][index],
    get length() {
      return stored.size;
    },
  });
  beforeEach(() => stored.clear());
  return stored;
}
