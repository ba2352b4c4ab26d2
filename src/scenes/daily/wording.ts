import { pageLocale, t } from '../../messages/translate';
import type { DailyResult, Day } from '../../saves/daily';

const BAR_LENGTH = 10;

export function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(pageLocale(), { ...parts, timeZone: 'UTC' });
}

/** Green for the share of the moves that par allows, and yellow for the rest. All green is par. */
function barOf({ moves, par }: DailyResult): string {
  const green = Math.min(BAR_LENGTH, Math.max(1, Math.floor((BAR_LENGTH * par) / moves)));
  return '🟩'.repeat(green) + '🟨'.repeat(BAR_LENGTH - green);
}

/** A result to pass on. It has no letter of the word and no move of the solution. */
export function resultText({ language, date }: Day, result: DailyResult, streak: number): string {
  const hasMedal = !result.helped && result.moves <= result.par;
  return [
    t('daily.result.heading', { language: t('daily.language', { language }), date }),
    barOf(result) + (hasMedal ? ' 🏅' : ''),
    t('daily.result.score', result),
    ...(streak > 1 ? [t('daily.result.streak', { count: streak })] : []),
  ].join('\n');
}
