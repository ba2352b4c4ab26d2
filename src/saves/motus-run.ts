import { outcomeOf } from '../motus/turns';
import { type Language, LENGTHS } from '../motus/words';
import { ledgerOf } from './motus';
import { findRound, type SavedRound, type Slot } from './motus-rounds';

export function runSlot(date: string, length: number): Slot {
  return { kind: 'run', key: `${date}/${length}` };
}

/** A day's run, from its shortest word to its longest, with nothing for a word not yet begun. */
export function runRounds(language: Language, date: string): (SavedRound | undefined)[] {
  return LENGTHS.map((length) =>
    findRound(ledgerOf(language, 'television'), 'run', runSlot(date, length).key),
  );
}

/** The length of the run's next word, if it has one left. */
export function nextRunLength(language: Language, date: string): number | undefined {
  const rounds = runRounds(language, date);
  return LENGTHS.find((_, stage) => !rounds[stage] || !outcomeOf(rounds[stage].round));
}
