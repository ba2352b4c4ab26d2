import type { CompiledMessage } from 'icu-minify/format';

export type CompiledMessages = Record<string, CompiledMessage>;

/**
 * A language is downloaded in parts: `first` is all that the menu needs, and `rest` comes with any other screen.
 * `motus` is enough for Motus alone, which may be in another language than the page.
 */
export const PARTS = ['first', 'rest', 'motus'] as const;
export type Part = (typeof PARTS)[number];

/** How the ids start that the first download can ask for. The build fails if it mentions any other. */
const FIRST = /^(shell|menu|front|pack|saves\.mayBeErased|open\.dropHint)\b/;

export function isInPart(id: string, part: Part): boolean {
  if (part === 'motus') return /^(motus|shell|saves\.mayBeErased)\b/.test(id);
  return part === 'first' ? FIRST.test(id) : !FIRST.test(id) && !id.startsWith('motus.');
}
