import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { dictionaryOf } from '../../../scripts/rooms/dictionary';
import { checkMaze } from '../../../src/maze/check';
import { createMazeWorld } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { LANGUAGES } from '../../../src/motus/words';
import { checkRoom } from '../../../src/rooms/checks/check-room';
import { noNotes } from '../../../src/rooms/checks/notes';
import { storyOf } from '../../../src/rooms/checks/story';
import { extended, roomIndexOn, type Calendar } from '../../../src/rooms/daily/calendar';
import { dailyRoom } from '../../../src/rooms/daily/daily-room';
import {
  dateOfDay,
  dayNumber,
  FIRST_DAY,
  isDate,
  localDate,
  weekdayOf,
} from '../../../src/rooms/daily/dates';
import { readEntry, writeEntry } from '../../../src/rooms/daily/entries';
import { lessonOf } from '../../../src/rooms/maker/ideas';
import { botQuery, hasSubstance } from '../../../src/rooms/maker/objective';
import { RoomSearch } from '../../../src/rooms/search/room-search';
import { pick, seededRandom } from '../../../src/solver/random';
import { solve } from '../../../src/solver/solve';

const SLOW = 120_000;
const days = (from: string, count: number) =>
  Array.from({ length: count }, (_, day) => dateOfDay(dayNumber(from) + day));

describe.each(LANGUAGES)('the %s calendar', (language) => {
  const calendar: Calendar = JSON.parse(readFileSync(`levels/daily/${language}.json`, 'utf8'));
  const entries = calendar.rooms.map(readEntry);
  const stories = entries.map(({ maze }) => storyOf(new RoomSearch(maze).bench, maze.solution));

  it('serves every room, each with a word of its own', () => {
    expect(entries.length).toBeGreaterThanOrEqual(180);
    expect(calendar.editions.at(-1)!.rooms).toBe(entries.length);
    expect(new Set(entries.map(({ maze }) => maze.words[0].spelling)).size).toBe(entries.length);
    expect(entries.map(writeEntry)).toEqual(calendar.rooms);
  });

  it(
    'holds only rooms that are won by their solutions, and are real puzzles',
    () => {
      entries.forEach(({ maze }, index) => {
        expect([...checkMaze(maze)]).toEqual([]);
        expect(maze.words[0].spelling).toMatch(/^[a-z]{4,6}$/);
        expect(winsFrom(createMazeWorld(maze), maze.solution), `room ${index}`).toBe(true);
        expect(hasSubstance(stories[index]), `room ${index}`).toBe(true);
        const search = new RoomSearch(maze);
        expect(search.find(botQuery(search, 1e6)).result, `room ${index}`).toBe('none');
      });
    },
    SLOW,
  );

  it('asks more thought on Saturday than on Wednesday, and more then than on Monday', () => {
    const [monday, wednesday, saturday] = [0, 2, 5].map((weekday) =>
      stories.reduce((sum, { score }, index) => sum + (index % 7 === weekday ? score : 0), 0),
    );
    expect(saturday).toBeGreaterThan(wednesday);
    expect(wednesday).toBeGreaterThan(monday);
  });

  it(
    'passes every check in a seeded sample, and the solver finds no shorter win',
    async () => {
      const dictionary = await dictionaryOf(language);
      const random = seededRandom(1);
      for (let count = 0; count < 8; count++) {
        const { maze, idea } = pick(random, entries);
        const report = checkRoom(maze, { dictionary, notes: { ...noNotes(), lessons: [lessonOf(idea)] } });
        expect(dictionary).toContain(maze.words[0].spelling);
        expect(report, maze.words[0].spelling).toMatchObject({
          faults: [],
          verdicts: { fair: 'pass', par: 'pass' },
        });
        if (count < 2) expect(solve(maze, { seconds: 60 }).solution).toHaveLength(maze.solution.length);
      }
    },
    SLOW,
  );
});

describe('dates', () => {
  it('are read strictly', () => {
    expect(['2028-02-29', '0001-01-01', '9999-12-31'].every(isDate)).toBe(true);
    expect(['2027-02-29', '2027-13-01', '2027-1-1', '', '2027-01-01T00'].some(isDate)).toBe(false);
    expect(['2026-11-30', '2026-12-06', '1969-12-31'].map(weekdayOf)).toEqual([0, 6, 2]);
    expect([new Date(2027, 0, 31, 0, 0), new Date(2027, 0, 31, 23, 59)].map(localDate)).toEqual([
      '2027-01-31',
      '2027-01-31',
    ]);
  });

  it('all have a room of their weekday', async () => {
    expect(await dailyRoom('en', '1900-01-01')).toMatchObject({
      difficulty: 'easy',
      maze: { title: '1900-01-01' },
    });
    expect(await dailyRoom('it', '2999-12-28')).toMatchObject({ difficulty: 'hard' });
    await expect(dailyRoom('en', '2027-02-30')).rejects.toThrow(RangeError);
  });

  it('keep their rooms when rooms are added, and then meet every new one', () => {
    const random = seededRandom(2);
    for (let trial = 0; trial < 10; trial++) {
      let today = FIRST_DAY;
      let editions = extended([], 14, today);
      for (const rooms of [21, 49, 56]) {
        today = dateOfDay(dayNumber(today) + Math.floor(random() * 60));
        const past = days('2026-10-01', dayNumber(today) - dayNumber('2026-10-01') + 3);
        const longer = extended(editions, rooms, today);
        expect(past.map((date) => roomIndexOn(longer, date))).toEqual(
          past.map((date) => roomIndexOn(editions, date)),
        );
        editions = longer;
        const future = days(today, 200);
        expect(future.map((date) => roomIndexOn(editions, date) % 7)).toEqual(future.map(weekdayOf));
        expect(new Set(future.map((date) => roomIndexOn(editions, date))).size).toBe(rooms);
      }
    }
  });
});
