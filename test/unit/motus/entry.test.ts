import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { knownLetters } from '../../../src/motus/round';
import { guess, letter, played, SEEDED, typed } from './support';

/** In these, `<` is Correct. */
const keys = (text, put, remove) =>
  [...text].map((key) => (key === '<' ? { type: remove } : { type: put, letter: key }));
const word = (text) => keys(text, 'type', 'erase');
const gaps = (text) => keys(text, 'pick', 'correct');
const row = (...commands) => played('planet', commands.flat()).round.entry.cells;
const lastEvent = (commands) => played('planet', commands).events.at(-1).type;

describe('a whole word', () => {
  test.each([
    ['plx<anet', 'planet'],
    ['planr<et', 'planet'],
    ['plab<netparent', 'planet'],
    ['planes', 'planes'],
    ['planes<', 'planet'],
    ['sl<<', 'p....t'],
  ])('%s gives %s', (text, cells) => expect(row(word(text))).toBe(cells));

  test('is never told that the row is full on the way, but a letter past the end is refused', () => {
    expect(played('planet', word('parent')).events.map((event) => event.type)).toEqual(
      Array(6).fill('placed'),
    );
    expect([lastEvent(word('parents')), lastEvent(word('<'))]).toEqual(['full', 'nothingToRemove']);
  });

  test('counts the known letters that it has not reached', () => {
    expect(played('pocket', guess('plane')).round.turns).toEqual([{ word: 'planet' }]);
  });

  test('any typing with any corrections gives what a text field would, at any length and with any greens', () => {
    const scene = fc.integer({ min: 5, max: 9 }).chain((length) => {
      const any = fc.string({ unit: letter, minLength: length, maxLength: length });
      return fc.tuple(any, any, fc.boolean());
    });
    const typing = fc.string({
      unit: fc.oneof(letter, letter, fc.constant('<')),
      maxLength: 30,
      size: 'max',
    });
    fc.assert(
      fc.property(scene, typing, ([answer, first, television], text) => {
        fc.pre(first !== answer);
        const field = [...text].reduce(
          (value, key) => (key === '<' ? value.slice(0, -1) : (value + key).slice(0, answer.length)),
          '',
        );
        const { round } = played(answer, [...guess(first), ...word(text)], { television });
        expect(round.entry).toEqual({
          cells: field + knownLetters(round).slice(field.length),
          reached: field.length,
        });
      }),
      SEEDED,
    );
  });
});

describe('the gaps', () => {
  test.each([
    ['lane', 'planet'],
    ['p', 'pp...t'],
    ['lx<a', 'pla..t'],
    ['<', '.....t'],
    ['<s', 's....t'],
    ['lane<s', 'planes'],
    ['planet', 'pplant'],
  ])('%s gives %s', (text, cells) => expect(row(gaps(text))).toBe(cells));

  test('refuse a letter in a full row, and Correct at the start of one', () => {
    expect([lastEvent(gaps('lanes')), lastEvent(gaps('<<'))]).toEqual(['full', 'nothingToRemove']);
  });
});

test('a row begun in one way can be finished in the other', () => {
  expect([
    row(gaps('la'), typed('net')),
    row(typed('pla'), gaps('ne')),
    row(gaps('lx'), word('<ane')),
  ]).toEqual(Array(3).fill('planet'));
});
