import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { setPageLanguage } from '../../../src/messages/translate';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import {
  chooseDailyLanguage,
  dailyLanguage,
  dailyTotals,
  dayRecord,
  noteBegun,
  noteWon,
  roomToFinish,
  stateOf,
  streakOn,
  todaysDate,
} from '../../../src/saves/daily';
import { lastOrder, listMade } from '../../../src/saves/made';
import { readAddress } from '../../../src/scenes/daily/address';
import { resultText } from '../../../src/scenes/daily/wording';
import { faultOf } from '../../../src/scenes/make/order';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();
const day = (date, language = 'en') => ({ language, date });
const RESULT = { moves: 40, par: 30, helped: false };
const win = (date, today = date, language = 'en') => noteWon(day(date, language), RESULT, false, today);

function storeSample(name) {
  const sample = JSON.parse(readFileSync(`test/data/stored/${name}.json`, 'utf8'));
  for (const [key, record] of Object.entries(sample)) stored.set(key, JSON.stringify(record));
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('a streak runs across languages and years, and stands until a day has passed unwon', () => {
  win('2026-12-31');
  win('2027-01-01', '2027-01-01', 'it');
  expect(['2027-01-01', '2027-01-02', '2027-01-03'].map((today) => streakOn(today))).toEqual([2, 2, 0]);
  win('2027-01-03');
  expect([streakOn('2027-01-03'), dailyTotals().longestStreak]).toEqual([1, 2]);
});

test('a room won before or after its day is solved, but does not count', () => {
  noteBegun(day('2027-01-09'), '2027-01-10', '2027-01-10');
  win('2027-01-09', '2027-01-10');
  win('2027-01-11', '2027-01-10');
  expect([streakOn('2027-01-10'), streakOn('2027-01-11'), stateOf(day('2027-01-09'))]).toEqual([0, 0, 'won']);
  win('2027-01-11');
  expect(streakOn('2027-01-11')).toBe(1);
});

test('a room opened before midnight counts on the next day, and no later', () => {
  noteBegun(day('2027-02-28'), '2027-02-28', '2027-03-01');
  expect([roomToFinish('2027-03-01'), roomToFinish('2027-03-02')]).toEqual([day('2027-02-28'), undefined]);
  win('2027-02-28', '2027-03-02');
  expect(dayRecord(day('2027-02-28')).wonOnTime).toBe(false);
  win('2027-02-28', '2027-03-01');
  expect([streakOn('2027-03-01'), roomToFinish('2027-03-01')]).toEqual([1, undefined]);
});

test.each([
  ['Pacific/Kiritimati', '2027-01-30T10:00:00Z', '2027-01-30', '2027-01-31'],
  ['Asia/Kathmandu', '2027-01-30T18:15:00Z', '2027-01-30', '2027-01-31'],
  ['America/Los_Angeles', '2027-03-15T07:00:00Z', '2027-03-14', '2027-03-15'],
])('the day changes at midnight in %s', (zone, midnight, before, after) => {
  vi.stubEnv('TZ', zone);
  const dateAt = (time) => (vi.setSystemTime(time), todaysDate());
  expect([dateAt(Date.parse(midnight) - 1), dateAt(Date.parse(midnight))]).toEqual([before, after]);
});

test('the language is the last one chosen, or else the page’s', ({ onTestFinished }) => {
  setPageLanguage('it');
  onTestFinished(() => setPageLanguage('en'));
  expect(dailyLanguage()).toBe('it');
  chooseDailyLanguage('en');
  expect(dailyLanguage()).toBe('en');
});

test('version 1 opens whole, and a backup of it merges with the play here', () => {
  storeSample('daily-1');
  storeSample('made-1');
  const backup = writeBackup();
  stored.clear();
  win('2026-12-24', '2026-12-27', 'fr');
  win('2026-12-25');
  restoreBackup(backup);
  expect([streakOn('2026-12-25'), dailyLanguage(), stateOf(day('2026-12-25', 'fr'))]).toEqual([
    3,
    'fr',
    'playing',
  ]);
  expect(dayRecord(day('2026-12-24', 'fr'))).toMatchObject({ wonOnTime: true, best: RESULT });
  expect(dailyTotals()).toEqual({ solved: 3, medals: 1, longestStreak: 3 });
  expect(lastOrder().word).toBe('Zoë');
  expect(listMade()).toMatchObject([{ key: 'sample', flaw: 'stopped', maze: { solution: 'uld' } }]);
});

test('a result shows moves against par, and says if help was used', () => {
  expect(resultText(day('2027-01-31', 'fr'), { moves: 31, par: 30, helped: true }, 3).split('\n')).toEqual([
    'XorGramana · Room of the day · Français · 2027-01-31',
    '🟩🟩🟩🟩🟩🟩🟩🟩🟩🟨',
    '31 moves, par 30, with help 💡',
    '🔥 3 days in a row',
  ]);
  expect(resultText(day('2027-01-31'), { moves: 30, par: 30, helped: false }, 1)).toMatch(
    /🟩 🏅\n.*no help$/,
  );
});

test.each([
  ['#/daily/', day('2027-01-01', 'it')],
  ['#/daily/FR', day('2027-01-01', 'fr')],
  ['#/daily/en/2028-02-29/', day('2028-02-29')],
  ['#/daily/en/2027-02-29', { fault: 'date', text: '2027-02-29' }],
  ['#/daily/en/2027/01/31', { fault: 'date', text: '2027/01/31' }],
  ['#/daily/de/2027-01-31', { fault: 'language', text: 'de' }],
])('the address %s', (address, expected) => {
  expect(readAddress(address, day('2027-01-01', 'it'))).toEqual(expected);
});

test.each([
  [{ word: ' ' }, 'Type a word'],
  [{ word: 'Mary Jo' }, 'no spaces'],
  [{ word: 'elephants' }, 'at most 7'],
  [{ word: 'Zoë', clue: 'It is ZOE’s' }, 'give it away'],
  [{ word: 'cat', clue: 'Domesticated' }, /^$/],
  [{ word: 'elephants', allowsLongWord: true }, /^$/],
])('the order %j', (order, fault) => {
  expect(faultOf({ clue: '', ...order })).toMatch(fault);
});
