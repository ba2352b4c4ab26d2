import { translatorFor } from '../../messages/languages';
import { localeOf } from '../../messages/locales';
import type { Translate } from '../../messages/translate';
import { type Clue, cluesFor } from '../../motus/clues';
import { GAP } from '../../motus/entry';
import type { Round, Turn } from '../../motus/round';
import { type Language, LENGTHS } from '../../motus/words';
import { dateOf, type Slot } from '../../saves/motus-rounds';
import { today } from '../../saves/motus-today';

/** For screen readers, letter by letter. */
export function describeCells(t: Translate, cells: string): string {
  return Array.from(cells, (letter) => (letter === GAP ? t('motus.blank') : letter.toUpperCase())).join(', ');
}

export function describeTurn(t: Translate, turn: Turn, answer: string): string {
  if ('forfeit' in turn) return t(`motus.forfeit.${turn.forfeit}`);
  const clues = cluesFor(turn.word, answer);
  return Array.from(turn.word, (letter, place) =>
    t('motus.letterClue', { letter: letter.toUpperCase(), clue: t(`motus.clue.${clues[place] as Clue}`) }),
  ).join(' ');
}

export function describeEntry(t: Translate, { turns, entry }: Round): string {
  return `${t('motus.turn', { turn: turns.length + 1 })}. ${describeCells(t, entry.cells)}.`;
}

export function dayName(language: Language, day: Date): string {
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return day.toLocaleDateString(localeOf(language), { day: 'numeric', month: 'long', year });
}

/** A dated round that is not today's says so. */
export function roundName(language: Language, slot: Slot, length: number): string {
  const t = translatorFor(language);
  if (slot.kind === 'free') return t('motus.letters', { length });
  if (slot.kind === 'challenge') return t('motus.challenge');
  const isToday = dateOf(slot) === today();
  const date = dayName(language, new Date(`${dateOf(slot)}T12:00`));
  if (slot.kind === 'daily') return t(isToday ? 'motus.daily' : 'motus.dailyOf', { date });
  return t(isToday ? 'motus.runStage' : 'motus.runStageOf', { date, stage: length - LENGTHS[0] + 1 });
}
