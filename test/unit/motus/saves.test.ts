import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { play } from '../../../src/motus/round';
import { openEnvelope, readRecord } from '../../../src/platform/records';
import {
  changeProgress,
  MOTUS_PREFERENCES,
  MOTUS_PROGRESS,
  resetStatistics,
  saveStatistics,
  statisticsOf,
} from '../../../src/saves/motus';
import { findRound, MOTUS_ROUNDS, roundInProgress, saveRound } from '../../../src/saves/motus-rounds';
import { guess, played, typed } from './support';

let stored;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});

const sample = (kind) => JSON.parse(readFileSync(`test/data/stored/${kind.name}-1.json`, 'utf8'));
const saved = (key, commands, kind = 'free') => ({
  kind,
  key,
  savedAt: 0,
  round: played('planet', commands).round,
});

test.each([MOTUS_PREFERENCES, MOTUS_PROGRESS, MOTUS_ROUNDS])(
  'version 1 of $name opens whole, and merges with itself unchanged',
  (kind) => {
    const { data } = openEnvelope(kind, sample(kind));
    expect(data).toEqual(sample(kind).data);
    expect(kind.merge(data, data)).toEqual(data);
  },
);

test('a round that could not be drawn counts as damaged', () => {
  const envelope = sample(MOTUS_ROUNDS);
  envelope.data[0].round.entry.cells = 'k<b>le';
  expect(openEnvelope(MOTUS_ROUNDS, envelope)).toEqual({ fault: 'damaged' });
});

test('a round finished in two tabs counts once, and a tab left behind cannot reopen it', () => {
  saveRound('en', saved('a', guess('planet')));
  saveRound('en', saved('a', typed('pl')));
  expect(roundInProgress('en')).toBeUndefined();
  saveRound('en', saved('a', [{ type: 'surrender' }]));
  expect(statisticsOf('en')).toMatchObject({ won: 1, surrendered: 0 });
  expect(statisticsOf('fr').won).toBe(0);
});

test('a challenge does not displace the round in hand, however many follow', () => {
  saveRound('en', saved('mine', guess('pocket')));
  for (let count = 0; count < 20; count++)
    saveRound('en', saved(`code${count}`, guess('planet'), 'challenge'));
  expect(roundInProgress('en').key).toBe('mine');
  expect(findRound('en', 'challenge', 'code19')).toBeDefined();
  expect(readRecord(MOTUS_ROUNDS, 'en')).toHaveLength(9);
});

test('an old backup does not bring back a round that has been counted', () => {
  saveRound('en', saved('old', typed('pl')));
  const backup = readRecord(MOTUS_ROUNDS, 'en');
  for (const key of ['old', ...'abcdefgh']) saveRound('en', saved(key, guess('planet')));
  const data = MOTUS_ROUNDS.merge(readRecord(MOTUS_ROUNDS, 'en'), backup);
  stored.set('xorgramana/motus-rounds/en', JSON.stringify({ version: 1, data }));
  expect(findRound('en', 'free', 'old').round.turns).toEqual([]);
  expect(roundInProgress('en')).toBeUndefined();
});

test('a backup from elsewhere adds its results and its used words', () => {
  saveRound('en', saved('here', guess('planet')));
  changeProgress('en', ({ deck }) => ({ deck: { ...deck, used: ['mirror'] } }));
  const merged = MOTUS_PROGRESS.merge(readRecord(MOTUS_PROGRESS, 'en'), sample(MOTUS_PROGRESS).data);
  expect([merged.results.length, merged.deck.used]).toEqual([3, ['mirror', 'planet', 'garden', 'kettle']]);
});

test.each([
  [saveStatistics, 1],
  [resetStatistics, 0],
])('%o draws a new seed and keeps the used words', (act, wins) => {
  stored.set('xorgramana/motus/en', JSON.stringify(sample(MOTUS_PROGRESS)));
  act('en');
  const { seed, used } = readRecord(MOTUS_PROGRESS, 'en').deck;
  expect([seed === 2004, used.length, statisticsOf('en').won]).toEqual([false, 3, wins]);
});

test('saving says whether it reached storage', () => {
  expect(saveStatistics('it')).toBe(true);
  localStorage.setItem = () => {
    throw new Error('full');
  };
  expect(saveStatistics('it')).toBe(false);
});

test('a round saved in mid-entry by the first release goes on where it was', () => {
  const [{ round }] = openEnvelope(MOTUS_ROUNDS, sample(MOTUS_ROUNDS)).data;
  const finished = guess('ttle').reduce((before, command) => play(before, command, new Set())[0], round);
  expect(finished.turns.at(-1)).toEqual({ word: 'kettle' });
});

test('a classic round is stored with every field that the first release requires', () => {
  saveRound('en', saved('a', typed('pl')));
  const [{ round }] = JSON.parse(stored.get('xorgramana/motus-rounds/en')).data;
  expect(round.entry).toEqual({ cells: 'pl...t', reached: 2, run: '', kept: '' });
});

test('a round whose rows differ in length counts as damaged', () => {
  const envelope = sample(MOTUS_ROUNDS);
  envelope.data[0].round.turns[0].word = 'kindled';
  expect(openEnvelope(MOTUS_ROUNDS, envelope)).toEqual({ fault: 'damaged' });
});
