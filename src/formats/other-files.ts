import type { Fault } from './errors';

// Files that are chosen in place of a maze, and are named for what they are.

/** True for the start of a JSON object, even one in UTF-16 that has not been decoded. No maze starts so. */
export function isBackup(start: string): boolean {
  return /^\W*\{[\s\0]*"/.test(start.slice(0, 64));
}

/** Why a text that starts so is no maze, if that can be told. */
export function otherFileFault(start: string): Fault | null {
  if (isBackup(start) && start.includes('"xorgramana-backup"')) return { code: 'backup' };
  // XorCurses starts each of its checksummed files with a name for its kind.
  const kind = /^\s*XorCurses(?!__Map)(.{39}[0-9a-f]{4}$|_+[a-z]|replay)/im.exec(start);
  if (kind?.index !== 0) return null;
  return { code: /^\s*XorCurses[_ ]*re?pl/i.test(start) ? 'xorCursesReplay' : 'xorCursesOther' };
}
