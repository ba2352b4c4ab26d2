import { expect, test, vi } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { RoomSearch } from '../../../src/rooms/search/room-search';
import { solve } from '../../../src/solver/solve';
import { expectAgreementOn } from './mazes';

vi.mock('../../../src/maze/objects', async (original) => {
  const { BOTH_AXES, DOWN, HORIZONTAL, LEFT, VERTICAL } = await import('../../../src/maze/directions');
  const { withRows } = await import('./object-table');
  const into = (glyph) => ({ horizontal: glyph, vertical: glyph });
  return withRows(await original(), [
    { glyph: '%', pushable: BOTH_AXES },
    { glyph: '&', name: 'boulder', gravitates: DOWN, pushable: HORIZONTAL, hardPush: VERTICAL },
    { glyph: '!', name: 'mine', explodes: HORIZONTAL },
    { glyph: '?', pushable: BOTH_AXES, flips: into('b') },
    { glyph: '0', name: 'pillar' },
    { glyph: '<', name: 'door', exit: true },
    { glyph: '$', name: 'fallingMask', mask: true, gravitates: DOWN },
    { glyph: '^', name: 'runningExit', exit: true, gravitates: LEFT },
    // One more than a set of letters has bits for.
    { glyph: '4', pushable: VERTICAL, hardPush: HORIZONTAL },
    // Only a to z can be spelt, so these take the place of letters: flippers that also fall, or slide.
    { glyph: 'l', gravitates: DOWN, pushable: HORIZONTAL, flips: into('j') },
    { glyph: 'j', gravitates: DOWN, pushable: HORIZONTAL, flips: into('l') },
    { glyph: 's', hardPush: HORIZONTAL, pushable: VERTICAL, flips: into('z') },
    { glyph: 'z', hardPush: HORIZONTAL, pushable: VERTICAL, flips: into('s') },
  ]);
});

const word = (spelling, x, y) => [{ spelling, at: { x, y }, direction: 'across', opens: [], clue: '' }];

test.each([
  ['a crate is pushed aside', '##### #1%.# ##>## #####', [], 'rd'],
  ['a named boulder is pushed aside', '##### #1&.# ##>## #####', [], 'rd'],
  ['a row with no bit slides aside', '##### #14.# ##>## #####', [], 'rd'],
  ['a mine opens a wall', '####### #1f.### ###.### ###!#># #######', [], 'rrddrr'],
  ['a sign flips into a letter', '##### #1?.# ##>## #####', word('b', 3, 1), 'rd'],
  ['a flipper falls unflipped', '##### #1l.# ##>.# ###.# #####', word('j', 3, 3), 'rd'],
  ['a flipper slides unflipped', '###### #1s..# ##>### ######', word('s', 4, 1), 'rd'],
])('%s', (_, rows, words, solution) => {
  const maze = mazeWith({ grid: rows.split(' '), words });
  const found = solve(maze, { seconds: Infinity });
  expect([found.result, found.solution]).toEqual(['solved', solution]);
  expect(new RoomSearch(maze).find({ fewest: 'moves', work: 1e4 }).moves).toBe(solution);
});

test.each([...'%&!?0<$^4ls'])('the solver agrees with breadth-first search on mazes with %s', (glyph) =>
  expectAgreementOn(glyph, Number(process.env.SOLVER_SEEDS ?? 600) / 30),
);
