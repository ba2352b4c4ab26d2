import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCalendar, wordOnDay } from '../../../src/motus/calendar';
import { dailyLength, dailyWord, televisionWord } from '../../../src/motus/daily';
import { shuffled } from '../../../src/motus/hash';
import { LANGUAGES, LENGTHS } from '../../../src/motus/words';
import released from '../../data/motus/released-answers.json';
import { builtList, SEEDED } from './support';

const digest = (words) => createHash('sha256').update(words.join(' ')).digest('hex').slice(0, 16);
const dateOf = (day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);

describe.each(LANGUAGES)('in %s', (language) => {
  test('every classic word of a whole lap, four years or more, is on its released date unless it was removed', () => {
    const { answers, calendars } = builtList(language);
    const { removed, added, answersDigest, firstOf2026 } = released[language];
    const old = [...answers.filter((word) => !added.includes(word)), ...removed].sort();
    expect(digest(old)).toBe(answersDigest);
    // The released build went through this shuffle, a word a day.
    const order = shuffled(old, `daily:${language}`);
    const start = order.indexOf(firstOf2026);
    const words = order.map((_, day) => dailyWord(answers, language, dateOf(day), calendars.classic));
    const displaced = words
      .map((_, day) => order[(start + day) % order.length])
      .filter((word, day) => word !== words[day]);
    expect(displaced.sort()).toEqual(removed);
    expect(words.filter((word) => removed.includes(word))).toEqual([]);
    expect(words.filter((word, day) => words.slice(day + 1, day + 90).includes(word))).toEqual([]);
  }, 60_000);

  test('the television calendars have a word for each day, and the run never holds the word of the day', () => {
    for (const length of LENGTHS) {
      const list = builtList(language, length);
      const dates = Array.from({ length: 40 }, (_, day) => dateOf(day));
      const words = ['daily', 'run'].flatMap((kind) =>
        dates.map((date) => televisionWord(list, language, date, kind)),
      );
      expect(new Set(words).size).toBe(80);
      expect(words.filter((word) => word.length !== length)).toEqual([]);
    }
  });
});

test('the calendars as shipped never change', () => {
  const shipped = LANGUAGES.flatMap((language) =>
    LENGTHS.flatMap((length) => Object.values(builtList(language, length).calendars)),
  );
  expect(shipped).toHaveLength(18);
  expect(digest(shipped)).toBe('8b682593f9a60ecf');
});

test('adding and removing words moves no word that stays', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-z]{6}$/), { minLength: 12, maxLength: 30 });
  fc.assert(
    fc.property(words, fc.nat(4), fc.nat(4), (all, addedCount, removedCount) => {
      const before = all.slice(addedCount);
      const after = all.slice(0, all.length - removedCount);
      const calendar = makeCalendar(before, 'seed');
      for (let day = 0; day < 40; day++) {
        const [was, is] = [before, after].map((answers) => wordOnDay(day, answers, 'seed', calendar));
        if (after.includes(was)) expect(is).toBe(was);
        else expect(after).toContain(is);
      }
    }),
    { ...SEEDED, numRuns: 50 },
  );
});

test('the television word of the day grows through the week', () => {
  // 5 January 2026 is a Monday.
  expect([4, 5, 6, 7, 8, 9, 10].map((day) => dailyLength(dateOf(day)))).toEqual([5, 6, 7, 7, 8, 9, 8]);
});
