import { wordOnDay } from './calendar';
import { type Language, type Mode, type WordList } from './words';

/** The days in each length's television calendar. The run and the word of the day read it half a lap apart. */
export const TELEVISION_DAYS = 730;
/** Monday to Sunday: the words grow through the week. */
const LENGTH_BY_WEEKDAY = [5, 6, 7, 7, 8, 9, 8];
/** Day 0 was a Wednesday. */
const FIRST_WEEKDAY = 2;

export function calendarSeed(language: Language, mode: Mode): string {
  return `${mode === 'classic' ? 'daily' : mode}:${language}`;
}

/** Days since 1 March of the year 0, counted on the calendar so that a 23- or 25-hour day is still one day. */
function dayNumber(date: string): number {
  const [calendarYear, month, day] = date.split('-').map(Number);
  const year = month > 2 ? calendarYear : calendarYear - 1;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 1;
}

/** The classic word for a local date, given as `2027-01-31`. */
export function dailyWord(
  answers: readonly string[],
  language: Language,
  date: string,
  calendar?: string,
): string {
  return wordOnDay(dayNumber(date), answers, calendarSeed(language, 'classic'), calendar);
}

/** The length of the television game's word of the day. */
export function dailyLength(date: string): number {
  return LENGTH_BY_WEEKDAY[(dayNumber(date) + FIRST_WEEKDAY) % LENGTH_BY_WEEKDAY.length];
}

/** The television game's word of the day, or the word of the day's run, from the list of its length. */
export function televisionWord(
  list: WordList,
  language: Language,
  date: string,
  kind: 'daily' | 'run',
): string {
  const day = dayNumber(date) + (kind === 'daily' ? TELEVISION_DAYS / 2 : 0);
  return wordOnDay(day, list.answers, calendarSeed(language, 'television'), list.calendars?.television);
}
