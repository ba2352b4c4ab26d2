import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cluesFor } from '../../../src/motus/clues';
import { review } from '../../../src/motus/review';
import { mergeResults, summarise } from '../../../src/motus/statistics';
import { SEEDED, word } from './support';

function reviewed(answer, turns, answers) {
  const steps = review({ answer, turns }, answers);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

test('the review finds the word that tells look-alikes apart', () => {
  const answers = ['batter', 'better', 'bitter', 'butter', 'banker', 'auntie', 'aieuio'];
  const turns = [{ forfeit: 'clock' }, { word: 'banker' }, { word: 'bitter' }, { word: 'butter' }];
  const { atStart, turns: reviews } = reviewed('butter', turns, answers);
  expect([atStart, ...reviews.map((turn) => turn.left)]).toEqual([5, 5, 3, 2, 1]);
  expect(reviews[0]).toMatchObject({ guess: null, best: { word: 'auntie', average: 1 } });
  expect(reviews[3].best.word).toBe('butter');
});

test('its counts and best guesses agree with trying everything', () => {
  const inner = word.map((letters) => `a${letters.slice(1, 5)}b`);
  const lists = fc.uniqueArray(fc.oneof(inner, word), { maxLength: 25 });
  fc.assert(
    fc.property(inner, fc.array(word, { maxLength: 3 }), lists, (answer, guesses, answers) => {
      const words = [...new Set([...answers, answer])];
      let possible = words.filter((other) => /^a.*b$/.test(other));
      const left = (tried, hidden) =>
        possible.filter((other) => cluesFor(tried, other) === cluesFor(tried, hidden));
      const average = (tried) =>
        possible.reduce((sum, hidden) => sum + (hidden === tried ? 0 : left(tried, hidden).length), 0) /
        possible.length;

      const turns = guesses.map((tried) => ({ word: tried }));
      reviewed(answer, turns, answers).turns.forEach((turn, index) => {
        const least = Math.min(...[...words, guesses[index]].map(average));
        expect([turn.best.average, average(turn.best.word)]).toEqual([least, least]);
        expect(turn.guess.average).toBe(average(guesses[index]));
        possible = left(guesses[index], answer);
        expect(turn.left).toBe(possible.length);
      });
    }),
    { ...SEEDED, numRuns: 60 },
  );
});

test('statistics count outcomes, tries and streaks, and a round merged twice counts once', () => {
  const results = [
    ['won', 3],
    ['won', 3],
    ['won', 6],
    ['surrendered', 2],
    ['won', 1],
    ['lost', 6],
    ['won', 4],
  ].map(([outcome, tries], at) => ({ id: `round-${at}`, at, outcome, tries }));
  expect(summarise(mergeResults(results.slice(3), results.slice(0, 5)))).toEqual({
    won: 5,
    lost: 1,
    surrendered: 1,
    streak: 1,
    bestStreak: 3,
    winsByTries: [1, 0, 2, 1, 0, 1],
  });
});
