const DAY_MS = 86_400_000;
export const WEEK = 7;

/** The first day of the archive. Earlier days have rooms too. */
export const FIRST_DAY = '2026-12-01';

/** Days since Monday 5 January 1970. A date is a day of the calendar, such as `2027-01-31`, in no time zone. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY_MS - 4;
}

export function dateOfDay(day: number): string {
  return new Date((day + 4) * DAY_MS).toISOString().slice(0, 10);
}

/** True for a day that exists, written as `2027-01-31`. */
export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && Number.isInteger(dayNumber(text)) && dateOfDay(dayNumber(text)) === text
  );
}

/** The date that a moment has where the player is. */
export function localDate(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The remainder, never negative. */
export const wrapped = (value: number, period: number): number => ((value % period) + period) % period;

/** 0 for Monday, to 6 for Sunday. */
export const weekdayOf = (date: string): number => wrapped(dayNumber(date), WEEK);
