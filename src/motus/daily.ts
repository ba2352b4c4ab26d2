import { shuffled } from './hash';
import type { Language } from './words';

/** Days since 1 March of the year 0, counted on the calendar so that a 23- or 25-hour day is still one day. */
function dayNumber(date: string): number {
  const [calendarYear, month, day] = date.split('-').map(Number);
  const year = month > 2 ? calendarYear : calendarYear - 1;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 1;
}

/** The word for a local date, given as `2027-01-31`. It comes back only when every other has had its day. */
export function dailyWord(answers: readonly string[], language: Language, date: string): string {
  return shuffled(answers, `daily:${language}`)[dayNumber(date) % answers.length];
}
