import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { challengeAddress, destinationOf } from '../../../src/motus/address';
import { challengeWord } from '../../../src/motus/challenge';
import { cluesFor } from '../../../src/motus/clues';
import { breachOf } from '../../../src/motus/hard-mode';
import { keysOf, LAYOUTS, moveCursor, PANEL_KEYS } from '../../../src/motus/panel';
import { review } from '../../../src/motus/review';
import { runText } from '../../../src/motus/share';
import { guess, letter, played, SEEDED } from './support';

function finished(steps) {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

const TELEVISION = { television: true, refusesUnknown: true };

test('only the first letter is given, and an unknown word is refused at no cost', () => {
  expect(played('beautiful', [], TELEVISION).round.entry.cells).toBe('b........');
  const { round, events } = played('beautiful', guess('bxxxxxxxx'), TELEVISION);
  expect([events.at(-1).type, round.turns, round.entry.cells]).toEqual(['refused', [], 'bxxxxxxxx']);
  expect(cluesFor('butterfly', 'beautiful')).toBe('gbbrbrgbr');
});

test('the review starts from the first letter alone', () => {
  const steps = review({ answer: 'apple', turns: [{ word: 'alarm' }], television: true }, [
    'apple',
    'alarm',
    'angle',
    'bread',
  ]);
  expect(finished(steps)).toMatchObject({ atStart: 3, turns: [{ left: 2 }] });
});

describe('hard mode', () => {
  test.each([
    ['parent', 'slalom', { rule: 'green', letter: 'p', place: 0 }],
    ['parent', 'pocket', { rule: 'missing', letter: 'a', count: 1 }],
    ['parent', 'pranet', { rule: 'surplus', letter: 'r', count: 0 }],
    ['patent', 'ptanet', { rule: 'surplus', letter: 't', count: 1 }],
    ['parent', 'palnet', { rule: 'misplaced', letter: 'a', place: 1 }],
  ])('after %s, %s is refused for its reason', (first, second, breach) => {
    const { round, events } = played('planet', [...guess(first), ...guess(second)], {
      hard: true,
      television: true,
    });
    expect([events.at(-1), round.turns.length]).toEqual([{ type: 'breached', breach }, 1]);
  });

  test('the review suggests only words that it would take', () => {
    const best = (hard) => {
      const steps = review({ answer: 'batch', turns: [{ forfeit: 'clock' }], television: true, hard }, [
        'batch',
        'botch',
        'butch',
        'betch',
        'aouez',
      ]);
      return finished(steps).turns[0].best.word;
    };
    expect([best(false), best(true)]).toEqual(['aouez', 'batch']);
  });

  test('takes exactly the words that could be the answer', () => {
    const word = fc.string({ unit: letter, minLength: 4, maxLength: 4 }).map((rest) => `a${rest}`);
    let taken = 0;
    fc.assert(
      fc.property(word, fc.array(word, { minLength: 1, maxLength: 2 }), word, (answer, tried, next) => {
        const couldBe = tried.every((other) => cluesFor(other, next) === cluesFor(other, answer));
        taken += Number(couldBe);
        const turns = tried.map((other) => ({ word: other }));
        expect(breachOf(next, { answer, turns, television: true }) === null).toBe(couldBe);
      }),
      { ...SEEDED, numRuns: 3000 },
    );
    expect(taken).toBeGreaterThan(30);
  });
});

test('a run is shared as one staircase, with no letters', () => {
  const rounds = [played('apple', guess('apple'), { hard: true }), played('planet', [{ type: 'surrender' }])];
  expect(
    runText(
      'Run',
      rounds.map(({ round }) => round),
    ),
  ).toBe('Run\n🟩🟩🟩🟩🟩 1/6*\n❌❌❌❌❌❌ X/6');
});

test.each(LAYOUTS)('the %s panel has every key once, and its cursor reaches them all', (layout) => {
  const keys = keysOf(layout);
  expect(keys.map((key) => key.name).sort()).toEqual(PANEL_KEYS.toSorted());
  const reached = new Set([0]);
  for (const cursor of reached)
    reached.add(moveCursor(cursor, 1, 0, layout)).add(moveCursor(cursor, 0, 1, layout));
  expect(reached.size).toBe(keys.length);
  if (layout !== 'abc') expect(keys.at(-1)).toMatchObject({ name: 'submit', left: 20 - keys.at(-1).width });
});

describe('addresses', () => {
  const wordAt = (address) => challengeWord('en', destinationOf(address).code);

  test.each(['', '.', '/', '/.', ').', '!', '%22', '%E2%80%A6', '...'])(
    'a challenge link opens with "%s" after it',
    (tail) => {
      expect(wordAt(`#/motus/en/challenge/094xkhoia${tail}`)).toBe('planet');
      expect(wordAt(challengeAddress('en', 'television', 'beautiful') + tail)).toBe('beautiful');
    },
  );

  test.each(['', '/', '/094xkhoi', '/094xkhoib.', '/%', `/${'.'.repeat(100_000)}x`])(
    'link %# is damaged',
    (tail) => {
      expect(wordAt(`#/motus/en/challenge${tail}`)).toBeNull();
    },
  );

  test('name a language, a game and a day’s word', () => {
    expect(destinationOf('#/motus/en/')).toEqual({
      language: 'en',
      mode: 'classic',
      dated: null,
      code: null,
    });
    expect(destinationOf('#/motus/daily')).toMatchObject({ language: null, mode: 'classic', dated: 'daily' });
    expect(destinationOf('#/motus/it/tv/run')).toMatchObject({
      language: 'it',
      mode: 'television',
      dated: 'run',
    });
    expect(['#/motus/de', '#/motusen', '#/motus/challenge/094xkhoia'].map(destinationOf)).toEqual([
      null,
      null,
      null,
    ]);
  });
});
