import type { Difficulty } from '../maker/request';
import { dateOfDay, dayNumber, FIRST_DAY, WEEK, weekdayOf, wrapped } from './dates';

/** From the Monday `from`, the days go round the first `rooms` rooms, beginning with the one at `first`. */
export interface Edition {
  from: string;
  first: number;
  rooms: number;
}

/** A file of levels/daily. Rooms come in whole weeks, Monday first, and are only ever added at the end. */
export interface Calendar {
  editions: Edition[];
  rooms: string[];
}

/** Monday to Sunday. */
export const DIFFICULTY_BY_WEEKDAY: readonly Difficulty[] = [
  'easy',
  'easy',
  'medium',
  'medium',
  'hard',
  'hard',
  'medium',
];

/** The place of a day's room in the calendar. */
export function roomIndexOn(editions: readonly Edition[], date: string): number {
  const { from, first, rooms } = editions.findLast((edition) => edition.from <= date) ?? editions[0];
  return wrapped(first + dayNumber(date) - dayNumber(from), rooms);
}

/**
 * The editions once a calendar has grown to `rooms`. The new rooms begin when the lap that is under way has
 * ended, in every time zone, so no day up to then changes.
 */
export function extended(editions: readonly Edition[], rooms: number, today: string): Edition[] {
  const last = editions.at(-1);
  if (!last) return [{ from: dateOfDay(dayNumber(FIRST_DAY) - weekdayOf(FIRST_DAY)), first: 0, rooms }];
  if (rooms <= last.rooms) return [...editions];
  let from = dayNumber(last.from) + last.rooms - last.first;
  while (from < dayNumber(today) + WEEK) from += last.rooms;
  return [...editions, { from: dateOfDay(from), first: last.rooms, rooms }];
}
