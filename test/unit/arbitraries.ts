import fc from 'fast-check';
import { findGlyph, mazeWith, type Maze, type Rules } from '../../src/maze/maze';
import { MOVES } from '../../src/maze/moves';
import { isAllowed, isLetter, OBJECTS } from '../../src/maze/objects';
import { RULE_SETS, RULES } from '../../src/maze/rule-sets';

/** Settings for `fc.assert` that try the same cases on every run. */
export const seeded = (numRuns: number) => ({ seed: 1987, numRuns });

export const moveLists = (maxLength = 60) =>
  fc.string({ unit: fc.constantFrom(...MOVES), maxLength, size: 'max' });

/** Text as a file holds it: on one line, with no white space at either end. */
const texts = fc
  .string({ unit: fc.constantFrom(...'ab é:;#,1<>"😀'), maxLength: 12 })
  .map((text) => text.trim());

function glyphs(rules: Rules) {
  const letters = OBJECTS.filter((kind) => isLetter(kind) && isAllowed(kind, rules));
  return fc.oneof(
    { weight: 5, arbitrary: fc.constant('.') },
    { weight: 3, arbitrary: fc.constantFrom(...letters.map(({ glyph }) => glyph)) },
    { weight: 2, arbitrary: fc.constantFrom(...'--||##@@x[]{}') },
  );
}

/** Crowded, playable grids. Every part is drawn separately, so that a failing case shrinks well. */
function grids(rules: Rules, width: number, height: number) {
  const area = (width - 2) * (height - 2);
  return fc
    .tuple(
      fc.array(glyphs(rules), { minLength: area, maxLength: area }),
      fc.constantFrom('>12', '>12++', '>1', '>2++'),
      fc.uniqueArray(fc.nat(area - 1), { minLength: 5, maxLength: 5 }),
    )
    .map(([drawn, fixtures, places]) => {
      const cells = [...drawn];
      [...fixtures].forEach((glyph, index) => (cells[places[index]] = glyph));
      const rows = cells.join('').match(new RegExp(`.{${width - 2}}`, 'g'));
      return ['#'.repeat(width), ...rows.map((row) => `#${row}#`), '#'.repeat(width)];
    });
}

const points = (grid: string[]) =>
  fc.record(
    { x: fc.integer({ min: 1, max: grid[0].length - 2 }), y: fc.integer({ min: 1, max: grid.length - 2 }) },
    { noNullPrototype: true },
  );

/** Short words, often of a shield or the maze's own letters, so that random play solves some. */
function words(grid: string[]) {
  const letters = fc.constantFrom('*', ...(grid.join('').match(/[a-z]/g) ?? []));
  return fc.record({
    spelling: fc.oneof(fc.constant('*'), fc.string({ unit: letters, minLength: 1, maxLength: 2 })),
    at: points(grid),
    direction: fc.constantFrom('across', 'down'),
    opens: fc.subarray([...findGlyph(grid, '-'), ...findGlyph(grid, '|')]),
    clue: texts,
  });
}

/** Playable mazes that use every field of the file format. */
export function mazes(rules?: Rules): fc.Arbitrary<Maze> {
  const side = fc.integer({ min: 5, max: 10 });
  return fc
    .tuple(rules ? fc.constant(rules) : fc.constantFrom(...RULES), side, side)
    .chain(([rules, width, height]) =>
      grids(rules, width, height).chain((grid) =>
        fc.record({
          grid: fc.constant(grid),
          rules: fc.constant(rules),
          start: fc.constantFrom(
            ...([1, 2] as const).filter((shield) => grid.join('').includes(`${shield}`)),
          ),
          moves: fc.integer({ min: 1, max: 200 }),
          words: fc.array(words(grid), { maxLength: RULE_SETS[rules].hasWords ? 3 : 0 }),
          tips: fc.array(fc.record({ from: points(grid), to: points(grid), text: texts }), { maxLength: 2 }),
          rooms: fc.array(fc.record({ from: points(grid), to: points(grid), text: texts }), { maxLength: 2 }),
          hue: fc.option(fc.nat(359)),
          title: texts,
          author: texts,
          hint: texts,
          solution: moveLists(200),
        }),
      ),
    )
    .map(mazeWith);
}
