import { type Clue, cluesFor } from '../../../motus/clues';
import { GAP, nextPlace, type Way } from '../../../motus/entry';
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
  way: Way;
}

/** In a whole word, the known letters that it has not reached show faintly. */
export function entryLooks({ round, isCostly, way }: Picture): TileLook[] {
  const known = knownLetters(round);
  const { cells, reached } = round.entry;
  return Array.from(cells, (letter, place) => {
    const isNext = place === nextPlace(round.entry, way);
    if (letter === GAP) return { face: isNext ? 'caret' : 'gap' };
    if (way === 'word' && place >= reached) return { face: isNext ? 'faintCaret' : 'faint', letter };
    return { face: isCostly ? 'unknown' : letter === known[place] ? 'known' : 'plain', letter };
  });
}

/** A look for each tile of each row so far. */
export function looksOf(picture: Picture): TileLook[][] {
  const { round, revealing, showsEntry } = picture;
  const rows = round.turns.map((turn): TileLook[] => {
    if ('forfeit' in turn) return Array.from(round.answer, () => ({ face: 'forfeit' }));
    const clues = cluesFor(turn.word, round.answer);
    return Array.from(turn.word, (letter, place) => ({ face: clues[place] as Clue, letter }));
  });
  if (revealing)
    rows.at(-1)!.splice(revealing.turned, Infinity, ...revealing.entered.slice(revealing.turned));
  return showsEntry && !outcomeOf(round) ? [...rows, entryLooks(picture)] : rows;
}
