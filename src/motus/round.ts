import {
  correct,
  type Entry,
  type EntryChange,
  type EntryEffect,
  erase,
  isComplete,
  newEntry,
  pickLetter,
  typeLetter,
} from './entry';
import { type Breach, breachOf } from './hard-mode';
import { type Forfeit, knownLetters, outcomeOf, type Played, type Turn } from './turns';

export * from './turns';

export const CLOCK_MARKS = 6;
export const MARK_MS = 10_000;
export const TURN_MS = CLOCK_MARKS * MARK_MS;
/** A player who has not touched the new row by now has seen that the time ran out. */
const NOTICED_MS = 4_000;

export interface RoundOptions {
  /** A word outside the dictionary forfeits the turn. */
  dictionaryOnly: boolean;
  timeLimit: boolean;
  /** A word outside the dictionary is refused at no cost. */
  refusesUnknown?: boolean;
  /** A word that ignores a clue is refused at no cost. */
  hard?: boolean;
  television?: boolean;
}

export interface Round extends RoundOptions, Played {
  entry: Entry;
  /** Time spent on this turn, counted only under a time limit. */
  elapsedMs: number;
  surrendered: boolean;
  /** The clock cut a word short, and up to this many of its letters may still come, with its Enter. */
  overrun?: number;
}

/** `type` and `erase` fill the row as a whole word, and `pick` and `correct` by its gaps. */
export type Command =
  | { type: 'type' | 'pick'; letter: string }
  | { type: 'erase' | 'correct' | 'submit' | 'surrender' }
  | { type: 'wait'; ms: number };

export type RoundEvent =
  | EntryEffect
  | { type: 'gap' | 'late' | 'refused' | 'guessed' | 'surrendered' }
  | { type: 'breached'; breach: Breach }
  | { type: 'forfeited'; forfeit: Forfeit }
  | { type: 'marked'; marks: number };

type Step = [Round, RoundEvent | null];

export function marksOf({ elapsedMs }: Round): number {
  return Math.floor(elapsedMs / MARK_MS);
}

export function newRound(answer: string, options: RoundOptions): Round {
  const entry = newEntry(knownLetters({ ...options, answer, turns: [] }));
  return { ...options, answer, turns: [], entry, elapsedMs: 0, surrendered: false };
}

/** The answer is never unknown, even if a newer list lacks it. */
function isUnknown({ entry, answer }: Round, dictionary: ReadonlySet<string>): boolean {
  return isComplete(entry) && entry.cells !== answer && !dictionary.has(entry.cells);
}

/** Whether submitting the row now would cost the turn. */
export function wouldForfeit(round: Round, dictionary: ReadonlySet<string>): boolean {
  return round.dictionaryOnly && !round.refusesUnknown && isUnknown(round, dictionary);
}

function withNewRow(round: Round): Round {
  return { ...round, entry: newEntry(knownLetters(round)), overrun: undefined };
}

function endTurn(round: Round, turn: Turn): Step {
  const event: RoundEvent = 'word' in turn ? { type: 'guessed' } : { type: 'forfeited', ...turn };
  return [withNewRow({ ...round, turns: [...round.turns, turn], elapsedMs: 0 }), event];
}

function submit(round: Round, dictionary: ReadonlySet<string>): Step {
  const { entry, overrun } = round;
  if (overrun !== undefined && entry.reached <= overrun && entry.cells !== round.answer)
    return [withNewRow(round), { type: 'late' }];
  if (!isComplete(entry)) return [round, { type: 'gap' }];
  if (round.refusesUnknown && isUnknown(round, dictionary)) return [round, { type: 'refused' }];
  const breach = round.hard ? breachOf(entry.cells, round) : null;
  if (breach) return [round, { type: 'breached', breach }];
  return endTurn(round, wouldForfeit(round, dictionary) ? { forfeit: 'dictionary' } : { word: entry.cells });
}

/** However long the wait, it costs one turn at most: a computer that slept does not lose the round. */
function wait(round: Round, ms: number): Step {
  if (!round.timeLimit) return [round, null];
  const { cells, reached } = round.entry;
  const later = { ...round, elapsedMs: round.elapsedMs + ms };
  if (later.elapsedMs >= TURN_MS) {
    const [next, event] = endTurn(round, { forfeit: 'clock' });
    return [reached > 0 ? { ...next, overrun: cells.length - reached } : next, event];
  }
  if (reached === 0 && later.elapsedMs >= NOTICED_MS) later.overrun = undefined;
  const marks = marksOf(later);
  return [later, marks > marksOf(round) ? { type: 'marked', marks } : null];
}

/** The round after a command, and what happened. A finished round ignores everything. */
export function play(round: Round, command: Command, dictionary: ReadonlySet<string>): Step {
  if (outcomeOf(round)) return [round, null];
  const withEntry = ([entry, effect]: EntryChange): Step => [{ ...round, entry }, effect];
  switch (command.type) {
    case 'type':
      return withEntry(typeLetter(round.entry, command.letter));
    case 'erase':
      return withEntry(erase(round.entry, knownLetters(round)));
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
