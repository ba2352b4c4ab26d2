import type { Language } from '../../motus/words';
import type { Difficulty } from '../maker/request';
import { DIFFICULTY_BY_WEEKDAY, roomIndexOn, type Calendar } from './calendar';
import { isDate, weekdayOf } from './dates';
import { readEntry, type Entry } from './entries';

export interface DailyRoom extends Entry {
  difficulty: Difficulty;
}

const CALENDARS: Record<Language, () => Promise<{ default: Calendar }>> = {
  en: () => import('../../../levels/daily/en.json'),
  fr: () => import('../../../levels/daily/fr.json'),
  it: () => import('../../../levels/daily/it.json'),
};

/** The room of any day for which `isDate` holds. Its title is the date, and its solution's length is its par. */
export async function dailyRoom(language: Language, date: string): Promise<DailyRoom> {
  if (!isDate(date)) throw new RangeError(date);
  const { editions, rooms } = (await CALENDARS[language]()).default;
  const { maze, idea } = readEntry(rooms[roomIndexOn(editions, date)]);
  return { maze: { ...maze, title: date }, idea, difficulty: DIFFICULTY_BY_WEEKDAY[weekdayOf(date)] };
}
