// The player's rooms of the day. The front page reads this, so it holds no calendar and no engine.
import * as v from 'valibot';
import { firstKnown } from '../messages/locales';
import { pageLanguage } from '../messages/translate';
import { LANGUAGES, type Language } from '../motus/words';
import { readRecord, recordIds, updateRecord, type RecordKind } from '../platform/records';
import { dateOfDay, dayNumber, isDate, localDate } from '../rooms/daily/dates';

/** The languages of the daily and made rooms, in the order that they are offered. */
export const ROOM_LANGUAGES: readonly Language[] = ['en', 'fr', 'it'];

/** One room of the calendar. */
export interface Day {
  language: Language;
  date: string;
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const ResultSchema = v.object({
  moves: Count,
  par: Count,
  /** Help had been taken in this room by then, on whichever attempt. */
  helped: v.boolean(),
});
export type DailyResult = v.InferOutput<typeof ResultSchema>;

const DaySchema = v.object({
  begunOnTime: v.boolean(),
  /** It counts for the streak. */
  wonOnTime: v.boolean(),
  hasMedal: v.boolean(),
  best: v.nullable(ResultSchema),
});
export type DayRecord = v.InferOutput<typeof DaySchema>;

const UNWON: DayRecord = { begunOnTime: false, wonOnTime: false, hasMedal: false, best: null };

/** A win without help is better than any with it. */
function better(a: DailyResult | null, b: DailyResult | null): DailyResult | null {
  if (!a || !b) return a ?? b;
  return (Number(a.helped) - Number(b.helped) || a.moves - b.moves || a.par - b.par) <= 0 ? a : b;
}

/** By `LANGUAGE/DATE`, from a room's first move on. */
export const DAILY_ROOMS: RecordKind<DayRecord> = {
  name: 'daily',
  version: 1,
  schema: DaySchema,
  merge: (here, incoming) => ({
    begunOnTime: here.begunOnTime || incoming.begunOnTime,
    wonOnTime: here.wonOnTime || incoming.wonOnTime,
    hasMedal: here.hasMedal || incoming.hasMedal,
    best: better(here.best, incoming.best),
  }),
};

export const DAILY_LANGUAGE: RecordKind<{ language: Language; chosenAt: number }> = {
  name: 'daily-language',
  version: 1,
  schema: v.object({ language: v.picklist(LANGUAGES), chosenAt: v.number() }),
  merge: (here, incoming) => (incoming.chosenAt > here.chosenAt ? incoming : here),
};

export const todaysDate = (): string => localDate(new Date());
export const daysAfter = (date: string, days: number): string => dateOfDay(dayNumber(date) + days);
const idOf = ({ language, date }: Day): string => `${language}/${date}`;

/** What a day's game and wins are filed under, and its address after `#/`. */
export const mazeIdOf = (day: Day): string => `daily/${idOf(day)}`;

/** The player's last choice, or else the page's. */
export function dailyLanguage(): Language {
  return readRecord(DAILY_LANGUAGE)?.language ?? firstKnown([pageLanguage()], LANGUAGES);
}

export function chooseDailyLanguage(language: Language): void {
  updateRecord(DAILY_LANGUAGE, '', () => ({ language, chosenAt: Date.now() }));
}

export function dayRecord(day: Day): DayRecord | null {
  return readRecord(DAILY_ROOMS, idOf(day));
}

function add(day: Day, news: Partial<DayRecord>): void {
  updateRecord(DAILY_ROOMS, idOf(day), (stored) => DAILY_ROOMS.merge(stored ?? UNWON, { ...UNWON, ...news }));
}

/** `openedOn` is the date on which the room came on screen: thinking past midnight is a beginning too. */
export function noteBegun(day: Day, openedOn: string, today = todaysDate()): void {
  const begunOnTime = day.date === openedOn || day.date === today;
  const stored = dayRecord(day);
  if (!stored || (begunOnTime && !stored.begunOnTime)) add(day, { begunOnTime });
}

/** True on the room's own day, and on the next for a room that was begun on its own. */
export function isOnTime(day: Day, today = todaysDate()): boolean {
  return day.date === today || (day.date === daysAfter(today, -1) && dayRecord(day)?.begunOnTime === true);
}

export function noteWon(day: Day, best: DailyResult, hasMedal: boolean, today = todaysDate()): void {
  add(day, { best, hasMedal, wonOnTime: isOnTime(day, today) });
}

export type DayState = 'new' | 'playing' | 'won' | 'medal';

export function stateOf(day: Day): DayState {
  const record = dayRecord(day);
  if (!record?.best) return record ? 'playing' : 'new';
  return record.hasMedal ? 'medal' : 'won';
}

const counts = (date: string): boolean =>
  LANGUAGES.some((language) => dayRecord({ language, date })?.wonOnTime);

/** Days in a row with a room won on time, in any language. It stands until today has passed unwon. */
export function streakOn(today = todaysDate()): number {
  const last = counts(today) ? today : daysAfter(today, -1);
  let length = 0;
  while (counts(daysAfter(last, -length))) length++;
  return length;
}

/** Yesterday's room, if it is unfinished and a win would still add that day to the streak. */
export function roomToFinish(today = todaysDate()): Day | undefined {
  const date = daysAfter(today, -1);
  if (counts(date)) return undefined;
  return LANGUAGES.map((language) => ({ language, date })).find((day) => isOnTime(day, today));
}

export function dailyTotals(): { solved: number; medals: number; longestStreak: number } {
  const days = recordIds(DAILY_ROOMS).flatMap((id) => {
    const [record, date] = [readRecord(DAILY_ROOMS, id), id.slice(id.indexOf('/') + 1)];
    return record?.best && isDate(date) ? [{ ...record, number: dayNumber(date) }] : [];
  });
  const runs = new Map<number, number>();
  for (const { number } of days.filter((day) => day.wonOnTime).sort((a, b) => a.number - b.number))
    runs.set(number, (runs.get(number - 1) ?? 0) + 1);
  return {
    solved: days.length,
    medals: days.filter((day) => day.hasMedal).length,
    longestStreak: Math.max(0, ...runs.values()),
  };
}

/** For the front page. */
export function dailyRoomStanding(): Day & { state: DayState; streak: number } {
  const day = { language: dailyLanguage(), date: todaysDate() };
  return { ...day, state: stateOf(day), streak: streakOn(day.date) };
}
