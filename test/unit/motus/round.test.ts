import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { letterClues, marksOf, outcomeOf, rowsOf, wouldForfeit } from '../../../src/motus/round';
import { resultText } from '../../../src/motus/share';
import { guess, played, SEEDED, typed, word } from './support';

const wait = (ms) => ({ type: 'wait', ms });
const EMPTY_ROW = { word: '', clues: '' };

test('each row starts with the ends and every green so far', () => {
  expect(played('planet', []).round.entry.cells).toBe('p....t');
  expect(played('planet', [...guess('pocket'), ...guess('slowly')]).round.entry.cells).toBe('pl..et');
});

test('a gap is a warning and costs nothing', () => {
  const { round, events } = played('planet', guess('pla'));
  expect([events.at(-1).type, round.turns, round.entry.cells]).toEqual(['gap', [], 'pla..t']);
});

test('a round is won, lost or surrendered, and then ignores everything', () => {
  const misses = (count) => Array(count).fill(guess('pocket')).flat();
  for (const [commands, outcome] of [
    [[...misses(5), ...guess('planet')], 'won'],
    [misses(6), 'lost'],
    [[{ type: 'surrender' }], 'surrendered'],
  ]) {
    const { round } = played('planet', commands);
    expect(outcomeOf(round)).toBe(outcome);
    expect(played('planet', [...commands, ...guess('planet'), { type: 'surrender' }]).round).toEqual(round);
  }
  expect(outcomeOf(played('planet', misses(5)).round)).toBeNull();
});

test('the panel keeps the best clue seen for each letter', () => {
  fc.assert(
    fc.property(word, fc.array(word, { maxLength: 5 }), (answer, guesses) => {
      const { round } = played(answer, guesses.flatMap(guess));
      const expected = new Map();
      const rows = [{ word: answer[0] + answer[5], clues: 'gg' }, ...rowsOf(round)];
      for (const clue of 'rbg')
        for (const row of rows)
          [...row.word].forEach((letter, place) => row.clues[place] === clue && expected.set(letter, clue));
      expect(letterClues(round)).toEqual(expected);
    }),
    SEEDED,
  );
});

describe('dictionary words only', () => {
  const dictionary = new Set(['pocket']);
  const strict = (commands) => played('planet', commands, { dictionaryOnly: true }, dictionary).round;

  test('an unknown word is marked, forfeits the turn and teaches nothing', () => {
    const marked = ['plxxxt', 'plx', 'pocket', 'planet'].map((keys) =>
      wouldForfeit(strict(typed(keys)), dictionary),
    );
    expect(marked).toEqual([true, false, false, false]);
    const round = strict(guess('plxxxt'));
    expect([rowsOf(round), round.entry.cells, letterClues(round).has('x')]).toEqual([
      [EMPTY_ROW],
      'p....t',
      false,
    ]);
  });

  test('when off, any six letters get clues', () => {
    expect(rowsOf(played('planet', guess('plxxxt')).round)).toEqual([{ word: 'plxxxt', clues: 'ggrrrg' }]);
  });
});

describe('the clock', () => {
  const timed = (commands) => played('planet', commands, { timeLimit: true });

  test('gains a mark every ten seconds, and the sixth forfeits the turn', () => {
    const { round, events } = timed([...typed('la'), ...Array(60).fill(wait(1000))]);
    expect(events.slice(2).map((event) => event.marks ?? event.forfeit)).toEqual([1, 2, 3, 4, 5, 'clock']);
    expect([rowsOf(round), round.entry.cells, marksOf(round)]).toEqual([[EMPTY_ROW], 'p....t', 0]);
  });

  test('depends on the time passed, not on how it was cut up', () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 9_999 }), { maxLength: 12 }), (waits) => {
        const total = waits.reduce((sum, ms) => sum + ms, 0);
        const { round } = timed(waits.map(wait));
        expect(round.turns.length).toBe(total >= 60_000 ? 1 : 0);
        if (total < 60_000) expect(marksOf(round)).toBe(Math.floor(total / 10_000));
      }),
      SEEDED,
    );
  });

  test('restarts on a guess but not on a gap, and stays empty when off', () => {
    expect(timed([wait(59_999), ...guess('pocket')]).round.elapsedMs).toBe(0);
    expect(timed([wait(59_999), ...guess('la')]).round.elapsedMs).toBe(59_999);
    expect(played('planet', [wait(600_000)])).toEqual(played('planet', []));
  });

  test('takes one turn for a long sleep', () => {
    expect(timed([wait(3_600_000)]).round.turns).toHaveLength(1);
  });
});

describe('when the clock runs out in mid-word', () => {
  const timed = (...commands) => played('pocket', commands.flat(), { timeLimit: true });

  test.each([1, 2, 3, 4, 5, 6])('after %i letters, the rest and Enter cost nothing', (cut) => {
    const { round, events } = timed(
      typed('planet'.slice(0, cut)),
      wait(60_000),
      wait(300),
      guess('planet'.slice(cut)),
    );
    expect([round.turns.length, round.entry.cells, events.at(-1).type]).toEqual([1, 'p....t', 'late']);
  });

  test('a word typed afresh counts, and so does a short one after a pause', () => {
    expect(timed(typed('p'), wait(60_000), guess('planet')).round.turns[1]).toEqual({ word: 'planet' });
    expect(timed(typed('p'), wait(60_000), wait(5_000), guess('plane')).round.turns[1]).toEqual({
      word: 'planet',
    });
  });
});

test('the copied result holds the clues and no letters', () => {
  const { round } = played('planet', [...guess('parent'), wait(60_000), ...guess('planet')], {
    timeLimit: true,
  });
  expect(resultText('Motus', round)).toBe('Motus 3/6\n🟩🔵❌🔵🔵🟩\n➖➖➖➖➖➖\n🟩🟩🟩🟩🟩🟩');
  expect(resultText('Motus', played('planet', [{ type: 'surrender' }]).round)).toBe('Motus X/6');
});
