import { type Clue, cluesFor } from './clues';
import { GAP } from './entry';
import type { Mode } from './words';

export const TRIES = 6;

export type Forfeit = 'dictionary' | 'clock';
export type Turn = { word: string } | { forfeit: Forfeit };
export type Outcome = 'won' | 'lost' | 'surrendered';

/** The turns of a round so far, from which all that the player knows follows. */
export interface Played {
  answer: string;
  turns: Turn[];
  /** Only the first letter is given. */
  television?: boolean;
}

/** Both are empty for a forfeited turn. */
export interface Row {
  word: string;
  clues: string;
}

export function modeOf({ television }: Played): Mode {
  return television ? 'television' : 'classic';
}

export function rowsOf({ answer, turns }: Played): Row[] {
  return turns.map((turn) =>
    'word' in turn ? { word: turn.word, clues: cluesFor(turn.word, answer) } : { word: '', clues: '' },
  );
}

/** The given letters and every green so far, as `p.a..t`. */
export function knownLetters({ answer, turns, television }: Played): string {
  const isKnown = (place: number): boolean =>
    place === 0 ||
    (place === answer.length - 1 && !television) ||
    turns.some((turn) => 'word' in turn && turn.word[place] === answer[place]);
  return Array.from(answer, (letter, place) => (isKnown(place) ? letter : GAP)).join('');
}

/** The best that is known of each letter given or tried. */
export function letterClues(round: Played): Map<string, Clue> {
  const known = knownLetters(round).replaceAll(GAP, '');
  const tried = rowsOf(round)
    .map((row) => row.word)
    .join('');
  return new Map(
    Array.from(known + tried, (letter): [string, Clue] => {
      if (known.includes(letter)) return [letter, 'g'];
      return [letter, round.answer.includes(letter) ? 'b' : 'r'];
    }),
  );
}

export function outcomeOf({ answer, turns, surrendered }: Played & { surrendered: boolean }): Outcome | null {
  if (turns.some((turn) => 'word' in turn && turn.word === answer)) return 'won';
  if (turns.length >= TRIES) return 'lost';
  return surrendered ? 'surrendered' : null;
}
