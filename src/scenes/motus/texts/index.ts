import { GAP } from '../../../motus/entry';
import { type Clue, cluesFor } from '../../../motus/clues';
import type { Round, Turn } from '../../../motus/round';
import type { Language } from '../../../motus/words';
import { en, type Texts } from './en';
import { fr } from './fr';
import { it } from './it';

export type { Texts };
export const TEXTS: Record<Language, Texts> = { en, fr, it };

/** For screen readers, letter by letter. */
export function describeCells(texts: Texts, cells: string): string {
  return Array.from(cells, (letter) => (letter === GAP ? texts.blank : letter.toUpperCase())).join(', ');
}

export function describeTurn(texts: Texts, turn: Turn, answer: string): string {
  if ('forfeit' in turn) return texts.forfeits[turn.forfeit];
  const clues = cluesFor(turn.word, answer);
  return Array.from(
    turn.word,
    (letter, place) => `${letter.toUpperCase()}: ${texts.clues[clues[place] as Clue]}.`,
  ).join(' ');
}

export function describeEntry(texts: Texts, { turns, entry }: Round): string {
  return `${texts.turn(turns.length + 1)}. ${describeCells(texts, entry.cells)}.`;
}
