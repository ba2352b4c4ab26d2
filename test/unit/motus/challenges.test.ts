import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { play } from '../../../src/motus/round';
import { noteChallengeSent, statisticsOf } from '../../../src/saves/motus';
import { saveRound } from '../../../src/saves/motus-rounds';
import { dailyStanding, today } from '../../../src/saves/motus-today';
import { datedDeals, datedRound, takeUp } from '../../../src/scenes/motus/dealing';
import { answerChallenge } from '../../../src/scenes/motus/invitation';
import { builtList, guess } from './support';

const list = builtList('en');
const edition = { language: 'en', length: 6, list, dictionary: new Set(list.accepted) };
const wordOf = (days) => datedDeals(edition, 'classic', today(days))[0].answer;

function win(saved, ledger = 'en') {
  const round = guess(saved.round.answer).reduce(
    (before, command) => play(before, command, edition.dictionary)[0],
    saved.round,
  );
  saveRound(ledger, { ...saved, round });
}

/** Opens a link, wins whatever it offers, and gives the reason shown. */
function follow(word, mode = 'classic') {
  const { deal, reason } = answerChallenge(edition, mode, word);
  win(takeUp(edition, mode, deal), mode === 'classic' ? 'en' : 'en-tv');
  return reason;
}

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
  vi.setSystemTime(new Date(2027, 2, 10, 12));
});
afterEach(() => vi.useRealTimers());

test('a link to the day’s word that you have played wins nothing more, in either game', () => {
  expect(dailyStanding('en')).toBe('new');
  const saved = datedRound(edition, 'classic', 'daily', today());
  expect(dailyStanding('en')).toBe('playing');
  win(saved);
  expect([follow(wordOf(0)), follow(wordOf(0), 'television')]).toEqual(['played', 'played']);
  expect([statisticsOf('en').won, statisticsOf('en-tv').won, dailyStanding('en')]).toEqual([1, 0, 'won']);
});

test.each([-1, 0, 1])('a friend’s link to the word %i days from today is that day’s round', (days) => {
  expect(follow(wordOf(days))).toBe('dated');
  expect(datedRound(edition, 'classic', 'daily', today(days)).round.turns).toHaveLength(1);
  expect(statisticsOf('en').won).toBe(1);
});

test('a word of your own choice wins you nothing', () => {
  noteChallengeSent('en', 'quartz');
  expect([follow('quartz'), statisticsOf('en').won]).toEqual(['own', 0]);
});

test('an old challenge whose round is no longer kept says that it will not count', () => {
  const words = list.accepted.slice(0, 10);
  expect(words.map((word) => follow(word))).toEqual(Array(10).fill('new'));
  expect(answerChallenge(edition, 'classic', words[9]).round.turns).toHaveLength(1);
  expect([follow(words[0]), statisticsOf('en').won]).toEqual(['played', 10]);
});
