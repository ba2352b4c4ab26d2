import fc from 'fast-check';
import { expect, test } from 'vitest';
import { challengeCode, challengeWord } from '../../../src/motus/challenge';
import { dailyWord } from '../../../src/motus/daily';
import { draw, mergeDecks } from '../../../src/motus/deck';
import { SEEDED } from './support';

const ANSWERS = ['planet', 'pocket', 'banana', 'garden', 'kettle', 'silver', 'mirror'];

test('no answer repeats until the list is used up, whatever seeds are drawn on the way', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 21, maxLength: 21 }), (seeds) => {
      let deck = { seed: 0, lap: 0, used: [] };
      const words = seeds.map((seed) => {
        const [next, word] = draw({ ...deck, seed }, ANSWERS, 'garden');
        deck = next;
        return word;
      });
      for (const start of [0, 7, 14])
        expect(words.slice(start, start + 7).sort()).toEqual(ANSWERS.toSorted());
      expect(words[6]).toBe('garden');
      expect(words[7]).not.toBe(words[6]);
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test('the seed decides the order', () => {
  const firsts = Array.from({ length: 60 }, (_, seed) => draw({ seed, lap: 0, used: [] }, ANSWERS)[1]);
  expect(new Set(firsts)).toEqual(new Set(ANSWERS));
});

test('merged decks have used the words of both, unless one has gone round again', () => {
  const deck = (lap, ...used) => ({ seed: 1, lap, used });
  expect(mergeDecks(deck(0, 'planet'), deck(0, 'pocket', 'planet'))).toEqual(deck(0, 'planet', 'pocket'));
  expect(mergeDecks(deck(0, 'planet'), deck(1, 'pocket'))).toEqual(deck(1, 'pocket'));
});

test('the daily word goes through the whole list in step with the calendar, leap days included', () => {
  const words = Array.from({ length: 1500 }, (_, day) =>
    dailyWord(ANSWERS, 'en', new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10)),
  );
  expect(words.slice(0, 7).sort()).toEqual(ANSWERS.toSorted());
  expect(words.slice(7)).toEqual(words.slice(0, -7));
});

test('a challenge code gives its word back, and shows none of its letters in place', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z]{6}$/), (word) => {
      const code = challengeCode('fr', word);
      expect([challengeWord('fr', code), challengeWord('fr', code.toUpperCase())]).toEqual([word, word]);
      expect([...code.slice(3)].filter((letter, place) => letter === word[place])).toEqual([]);
    }),
    SEEDED,
  );
});

test('links already sent keep their word, and damaged ones are refused', () => {
  expect(challengeWord('en', '094xkhoia')).toBe('planet');
  for (const code of ['', 'planet', '094xkhoi', '094xkhoiaa', '094xkhoib'])
    expect(challengeWord('en', code)).toBeNull();
  expect(challengeWord('it', '094xkhoia')).toBeNull();
});
