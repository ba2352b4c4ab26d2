import { expect, test } from 'vitest';
import { kindOf, OBJECTS } from '../../../src/maze/objects';
import { expectAgreementOn } from './mazes';

// Every maze has shield 1, so one that features it would have two.
test.each(OBJECTS.map(({ glyph }) => glyph).filter((glyph) => glyph !== '1'))(
  'the solver agrees with breadth-first search on mazes with %s',
  (glyph) => expectAgreementOn(glyph, 6),
);

test('a flip changes only a glyph and how it is pushed, which is all that the engine rewrites', () => {
  const rest = (glyph) => ({
    ...kindOf(glyph),
    glyph: '',
    name: '',
    xorName: '',
    pushable: 0,
    flips: !!kindOf(glyph).flips,
  });
  for (const { glyph, flips } of OBJECTS)
    for (const other of Object.values(flips ?? {})) expect(rest(other), glyph).toEqual(rest(glyph));
});

test('no row has two of the roles that decide what a step into it does', () => {
  const roles = ['wall', 'shield', 'filter', 'mask', 'mapPiece', 'wallSwitch', 'teleport', 'exit'];
  expect(OBJECTS.filter((kind) => roles.filter((role) => kind[role]).length > 1)).toEqual([]);
});
