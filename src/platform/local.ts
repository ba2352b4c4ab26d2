// localStorage, which may be blocked or full, behind functions that never throw.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Counting is slow, so one count serves a run of writes. */
let counted: number | null = null;

/** Stores `text`, or removes the key for null. Returns false if the browser refused. */
export function writeLocal(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    counted &&= text === null ? null : counted + key.length + text.length;
    return true;
  } catch {
    return false;
  }
}

export function localKeys(): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
  } catch {
    return [];
  }
}

export function localSizeOf(key: string): number {
  return key.length + (readLocal(key)?.length ?? 0);
}

/** About how many characters it holds, and never fewer. */
export function localSize(): number {
  if (counted === null) queueMicrotask(() => (counted = null));
  return (counted ??= localKeys().reduce((sum, key) => sum + localSizeOf(key), 1));
}

/** Browsers differ in their quotas and in how they count, so the only way to know is to try. */
export function hasLocalRoom(characters: number): boolean {
  const key = 'xorgramana-probe';
  return writeLocal(key, ' '.repeat(characters)) && writeLocal(key, null);
}
