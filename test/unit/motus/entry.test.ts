import fc from 'fast-check';
import { expect, test } from 'vitest';
import { correct, newEntry, pickLetter, typeLetter } from '../../../src/motus/entry';
import { moveCursor, PANEL_KEYS } from '../../../src/motus/panel';
import { letter, SEEDED, word } from './support';

/** Lower case is typed, upper case is taken from the panel, and `<` corrects. */
function enter(cells, keys) {
  let entry = newEntry(cells);
  const effects = [...keys].map((key) => {
    const lower = key.toLowerCase();
    const [next, effect] =
      key === '<' ? correct(entry) : (key === lower ? typeLetter : pickLetter)(entry, lower);
    entry = next;
    return effect.type;
  });
  return { cells: entry.cells, effects };
}

const pattern = fc.string({ unit: fc.oneof(letter, fc.constant('.')), minLength: 6, maxLength: 6 });
const anyKeys = fc.string({ unit: fc.constantFrom(...'abcdABCD<<<'), maxLength: 20 });

test.each([
  ['p....t', 'planet', 'planet'],
  ['p....t', 'lane', 'planet'],
  ['p....t', 'lanet', 'planet'],
  ['p....t', 'planes', 'planes'],
  ['p....t', 'banana', 'banana'],
  ['p....t', 'planets', 'planet'],
  ['p....t', 'lanex', 'planet'],
  ['p....t', 'planetpocket', 'pocket'],
  ['p....t', 'plax<nes', 'planes'],
  ['p....t', 'PLAN', 'pplant'],
  ['p....t', 'LANEX', 'planet'],
  ['p....t', '<', '.....t'],
  ['p....t', '<SLANT', 'slantt'],
  ['p....t', 'LANE<', 'plane.'],
  ['p....t', 'LANE<S', 'planes'],
  ['p.a..t', 'L<', 'pl...t'],
  ['p.a..t', 'lne', 'planet'],
  ['p.a..t', 'lane', 'planet'],
  ['l....s', 'llamas', 'llamas'],
  ['pla.et', 'plan', 'planet'],
])('on %s, %s gives %s', (cells, keys, expected) => {
  expect(enter(cells, keys).cells).toBe(expected);
});

test('each key reports what it did', () => {
  expect(enter('p....t', 'plt').effects).toEqual(['absorbed', 'placed', 'placed']);
  expect(enter('pla.et', 'strong').effects).toEqual(['placed', 'held', 'held', 'held', 'held', 'replaced']);
  expect(enter('pla.et', 'NX').effects).toEqual(['placed', 'full']);
  expect(enter('p....t', '<<').effects).toEqual(['removed', 'nothingToRemove']);
});

test('six letters typed in a row give that word, on a new row or after any correction', () => {
  fc.assert(
    fc.property(pattern, anyKeys, word, (cells, keys, letters) => {
      expect(enter(cells, letters).cells).toBe(letters);
      expect(enter(cells, `${keys}<${letters}`).cells).toBe(letters);
    }),
    SEEDED,
  );
});

test('a word that fits the known letters never jumps about while it is typed', () => {
  fc.assert(
    fc.property(pattern, word, fc.integer({ min: 0, max: 6 }), (mask, letters, count) => {
      const known = [...letters].map((each, place) => (mask[place] === '.' ? '.' : each)).join('');
      expect(enter(known, letters.slice(0, count)).cells).toBe(letters.slice(0, count) + known.slice(count));
    }),
    SEEDED,
  );
});

test('the panel fills the first gap, and correct empties the place before it', () => {
  fc.assert(
    fc.property(pattern, anyKeys, (cells, keys) => {
      const before = enter(cells, keys).cells;
      const picks = /[A-Z]*$/.exec(`${keys}Z`)[0].toLowerCase();
      const isWord = picks.length === 6 && !before.includes('.');
      expect(enter(cells, `${keys}Z`).cells).toBe(isWord ? picks : before.replace('.', 'z'));
      expect(enter(cells, `${keys}<`).cells).toBe(before.replace(/^([a-z]*)[a-z]/, '$1.'));
    }),
    SEEDED,
  );
});

test('the panel ends with the two arrows, and its cursor wraps', () => {
  expect(PANEL_KEYS.slice(24)).toEqual(['y', 'z', 'submit', 'correct']);
  const moves = [moveCursor(0, 1, 0), moveCursor(0, -1, 0), moveCursor(0, 0, -1), moveCursor(27, 1, 0)];
  expect(moves.map((cursor) => PANEL_KEYS[cursor])).toEqual(['b', 'g', 'v', 'v']);
});

test('six letters taken from the panel in a row are that word, and four still fill the gaps', () => {
  const picked = (letters) =>
    [...letters].reduce((entry, letter) => pickLetter(entry, letter)[0], newEntry('s....e')).cells;
  expect(['trip', 'strip', 'stripe', 'planet'].map(picked)).toEqual(['stripe', 'sstrie', 'stripe', 'planet']);
});
