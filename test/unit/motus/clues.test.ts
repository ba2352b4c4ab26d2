import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cluesFor } from '../../../src/motus/clues';
import { fold } from '../../../src/motus/words';
import { SEEDED, word } from './support';

test.each([
  ['planet', 'planet', 'gggggg'],
  ['pocket', 'planet', 'grrrgg'],
  ['parent', 'planet', 'gbrbbg'],
  ['banana', 'planet', 'rbbrrr'],
  ['eeeeee', 'planet', 'rrrrgr'],
  ['settee', 'esteem', 'bbgrgb'],
  ['tattoo', 'potato', 'bbgrbg'],
])('%s against %s is %s', (guess, answer, clues) => {
  expect(cluesFor(guess, answer)).toBe(clues);
});

test('greens come first, then blues from the left while unmatched copies remain', () => {
  fc.assert(
    fc.property(word, word, (guess, answer) => {
      const clues = cluesFor(guess, answer);
      for (const letter of new Set(guess)) {
        const places = [0, 1, 2, 3, 4, 5].filter((place) => guess[place] === letter);
        const greens = places.filter((place) => answer[place] === letter);
        const others = places.filter((place) => answer[place] !== letter);
        const spare = answer.split(letter).length - 1 - greens.length;
        expect(greens.map((place) => clues[place])).toEqual(greens.map(() => 'g'));
        expect(others.map((place) => clues[place])).toEqual(others.map((_, n) => (n < spare ? 'b' : 'r')));
      }
    }),
    SEEDED,
  );
});

test('case, accents and ligatures never matter', () => {
  expect(['ÉCOLES', 'Cœurs', 'CÆCUM', 'façade', 'perche\u0301'].map(fold)).toEqual([
    'ecoles',
    'coeurs',
    'caecum',
    'facade',
    'perche',
  ]);
});
