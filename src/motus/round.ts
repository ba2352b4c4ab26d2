import { type Clue, cluesFor } from './clues';
import {
  correct,
  type Entry,
  type EntryEffect,
  GAP,
  isComplete,
  newEntry,
  pickLetter,
  typeLetter,
} from './entry';
import { WORD_LENGTH } from './words';

export const TRIES = 6;
export const CLOCK_MARKS = 6;
export const MARK_MS = 10_000;
export const TURN_MS = CLOCK_MARKS * MARK_MS;

export interface RoundOptions {
  dictionaryOnly: boolean;
  timeLimit: boolean;
}

export type Forfeit = 'dictionary' | 'clock';
export type Turn = { word: string } | { forfeit: Forfeit };
export type Outcome = 'won' | 'lost' | 'surrendered';

export interface Round extends RoundOptions {
  answer: string;
  turns: Turn[];
  entry: Entry;
  /** Time spent on this turn, counted only under a time limit. */
  elapsedMs: number;
  surrendered: boolean;
}

/** Both are empty for a forfeited turn. */
export interface Row {
  word: string;
  clues: string;
}

export type Command =
  | { type: 'type' | 'pick'; letter: string }
  | { type: 'correct' | 'submit' | 'surrender' }
  | { type: 'wait'; ms: number };

export type RoundEvent =
  | EntryEffect
  | { type: 'gap' }
  | { type: 'guessed' }
  | { type: 'forfeited'; forfeit: Forfeit }
  | { type: 'marked'; marks: number }
  | { type: 'surrendered' };

type Step = [Round, RoundEvent | null];
type Played = Pick<Round, 'answer' | 'turns'>;

export function rowsOf({ answer, turns }: Played): Row[] {
  return turns.map((turn) =>
    'word' in turn ? { word: turn.word, clues: cluesFor(turn.word, answer) } : { word: '', clues: '' },
  );
}

/** The first and last letters and every green so far, as `p.a..t`. */
export function knownLetters({ answer, turns }: Played): string {
  const isKnown = (place: number): boolean =>
    place === 0 ||
    place === WORD_LENGTH - 1 ||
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

export function marksOf({ elapsedMs }: Round): number {
  return Math.floor(elapsedMs / MARK_MS);
}

export function newRound(answer: string, { dictionaryOnly, timeLimit }: RoundOptions): Round {
  const entry = newEntry(knownLetters({ answer, turns: [] }));
  return { answer, dictionaryOnly, timeLimit, turns: [], entry, elapsedMs: 0, surrendered: false };
}

/** Whether submitting the row now would cost the turn. The answer never does, even if a newer list lacks it. */
export function wouldForfeit(
  { dictionaryOnly, entry, answer }: Round,
  dictionary: ReadonlySet<string>,
): boolean {
  return dictionaryOnly && isComplete(entry) && entry.cells !== answer && !dictionary.has(entry.cells);
}

function endTurn(round: Round, turn: Turn): Step {
  const turns = [...round.turns, turn];
  const entry = newEntry(knownLetters({ answer: round.answer, turns }));
  const event: RoundEvent = 'word' in turn ? { type: 'guessed' } : { type: 'forfeited', ...turn };
  return [{ ...round, turns, entry, elapsedMs: 0 }, event];
}

function submit(round: Round, dictionary: ReadonlySet<string>): Step {
  if (!isComplete(round.entry)) return [round, { type: 'gap' }];
  return endTurn(
    round,
    wouldForfeit(round, dictionary) ? { forfeit: 'dictionary' } : { word: round.entry.cells },
  );
}

/** However long the wait, it costs one turn at most: a computer that slept does not lose the round. */
function wait(round: Round, ms: number): Step {
  if (!round.timeLimit) return [round, null];
  const later = { ...round, elapsedMs: round.elapsedMs + ms };
  if (later.elapsedMs >= TURN_MS) return endTurn(round, { forfeit: 'clock' });
  const marks = marksOf(later);
  return [later, marks > marksOf(round) ? { type: 'marked', marks } : null];
}

/** The round after a command, and what happened. A finished round ignores everything. */
export function play(round: Round, command: Command, dictionary: ReadonlySet<string>): Step {
  if (outcomeOf(round)) return [round, null];
  const withEntry = ([entry, effect]: [Entry, EntryEffect]): Step => [{ ...round, entry }, effect];
  switch (command.type) {
    case 'type':
      return withEntry(typeLetter(round.entry, command.letter));
    case 'pick':
      return withEntry(pickLetter(round.entry, command.letter));
    case 'correct':
      return withEntry(correct(round.entry));
    case 'submit':
      return submit(round, dictionary);
    case 'wait':
      return wait(round, command.ms);
    case 'surrender':
      return [{ ...round, surrendered: true }, { type: 'surrendered' }];
  }
}
