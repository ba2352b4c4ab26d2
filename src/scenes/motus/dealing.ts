import { dailyLength, dailyWord, televisionWord } from '../../motus/daily';
import { draw, markUsed } from '../../motus/deck';
import { newRound, type RoundOptions } from '../../motus/round';
import type { Mode } from '../../motus/words';
import { changeProgress, ledgerOf, motusOptions, randomSeed } from '../../saves/motus';
import { findResult, findRound, type SavedRound, saveRound, type Slot } from '../../saves/motus-rounds';
import { runSlot } from '../../saves/motus-run';
import { today } from '../../saves/motus-today';
import type { Edition } from './edition';

/** A round that is yet to begin. */
export interface Deal extends Slot {
  answer: string;
  isPractice?: boolean;
}

export function randomKey(): string {
  return `${randomSeed().toString(36)}${randomSeed().toString(36)}`;
}

function chosenOptions(mode: Mode): RoundOptions {
  const { dictionaryOnly, timeLimit, refusesUnknown, hard } = motusOptions();
  return mode === 'classic'
    ? { dictionaryOnly, timeLimit, refusesUnknown }
    : { dictionaryOnly: false, timeLimit, refusesUnknown: true, hard, television: true };
}

/** The words that a game's calendars take from this list on a date. */
export function datedDeals({ language, length, list }: Edition, mode: Mode, date: string): Deal[] {
  const daily = { kind: 'daily', key: date } as const;
  if (mode === 'classic')
    return [{ ...daily, answer: dailyWord(list.answers, language, date, list.calendars?.classic) }];
  const run = { ...runSlot(date, length), answer: televisionWord(list, language, date, 'run') };
  return dailyLength(date) === length
    ? [{ ...daily, answer: televisionWord(list, language, date, 'daily') }, run]
    : [run];
}

/** The deal's round as it was left, or else a new one under the options of the moment. */
export function takeUp({ language }: Edition, mode: Mode, { answer, ...deal }: Deal): SavedRound {
  const ledger = ledgerOf(language, mode);
  const begun = findRound(ledger, deal.kind, deal.key);
  if (begun) return begun;
  changeProgress(ledger, ({ deck }) => ({ deck: markUsed(deck, answer) }));
  const isPractice = deal.isPractice || findResult(ledger, deal) !== undefined;
  const saved = { ...deal, isPractice, savedAt: 0, round: newRound(answer, chosenOptions(mode)) };
  saveRound(ledger, saved);
  return saved;
}

export function freeRound(edition: Edition, mode: Mode): SavedRound {
  const spared = datedDeals(edition, mode, today()).map((deal) => deal.answer);
  let answer = '';
  changeProgress(ledgerOf(edition.language, mode), (progress) => {
    const [deck, word] = draw(progress.deck, edition.list.answers, ...spared);
    answer = word;
    return { deck };
  });
  return takeUp(edition, mode, { kind: 'free', key: randomKey(), answer });
}

export function datedRound(edition: Edition, mode: Mode, kind: 'daily' | 'run', date: string): SavedRound {
  return takeUp(
    edition,
    mode,
    datedDeals(edition, mode, date).find((deal) => deal.kind === kind)!,
  );
}
