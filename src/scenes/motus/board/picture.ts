import { type Clue, cluesFor } from '../../../motus/clues';
import { GAP, nextPlace } from '../../../motus/entry';
import { knownLetters, outcomeOf, type Round } from '../../../motus/round';
import type { TileLook } from './tile';

/** What the board shows, which trails the round while a turn is being revealed. */
export interface Picture {
  round: Round;
  /** Whether the row being filled would cost the turn. */
  isCostly: boolean;
  /** The last row as it was entered, and how many of its tiles have been turned since. */
  revealing: { entered: TileLook[]; turned: number } | null;
  showsEntry: boolean;
}

export function entryLooks(round: Round, isCostly: boolean): TileLook[] {
  const known = knownLetters(round);
  return Array.from(round.entry.cells, (letter, place) => {
    if (letter === GAP) return { face: place === nextPlace(round.entry) ? 'caret' : 'gap' };
    return { face: isCostly ? 'unknown' : letter === known[place] ? 'known' : 'plain', letter };
  });
}

/** A look for each tile of each row so far. */
export function looksOf({ round, isCostly, revealing, showsEntry }: Picture): TileLook[][] {
  const rows = round.turns.map((turn): TileLook[] => {
    if ('forfeit' in turn) return Array.from(round.answer, () => ({ face: 'forfeit' }));
    const clues = cluesFor(turn.word, round.answer);
    return Array.from(turn.word, (letter, place) => ({ face: clues[place] as Clue, letter }));
  });
  if (revealing)
    rows.at(-1)!.splice(revealing.turned, Infinity, ...revealing.entered.slice(revealing.turned));
  return showsEntry && !outcomeOf(round) ? [...rows, entryLooks(round, isCostly)] : rows;
}
