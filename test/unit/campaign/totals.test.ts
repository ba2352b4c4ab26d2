import { expect, test } from 'vitest';
import { isLetter, OBJECTS } from '../../../src/maze/objects';
import { behavioursOf, eventsOfSolution } from '../../../src/rooms/behaviours';
import { CHAPTERS, ROOMS } from './rooms';
import { WAYS } from './ways';

const count = (holds) => ROOMS.filter(holds).length;

test('there are sixty rooms or more, with none missing, and most are short', () => {
  const pars = ROOMS.map(({ maze }) => maze.solution.length).sort((a, b) => a - b);
  expect(ROOMS.length).toBeGreaterThanOrEqual(60);
  expect(ROOMS.map(({ number }) => number)).toEqual(ROOMS.map((_, index) => index + 1));
  expect(pars[pars.length >> 1]).toBeLessThanOrEqual(40);
});

test('in thirty rooms the word is the puzzle, in every way', () => {
  expect(count(({ ways }) => ways.length > 0)).toBeGreaterThanOrEqual(30);
  expect(new Set(ROOMS.flatMap(({ ways }) => ways))).toEqual(new Set(Object.keys(WAYS)));
  expect(
    count(({ ways, words }) => ways.length > 0 && words.every(({ clue }) => !clue)),
  ).toBeGreaterThanOrEqual(10);
  expect(count(({ ways, words }) => ways.length > 0 && words.length > 1)).toBeGreaterThanOrEqual(10);
});

test.each(CHAPTERS)('what $name teaches acts in its rooms', (chapter) => {
  const rooms = ROOMS.filter((room) => room.chapter === chapter);
  const acting = rooms.flatMap(({ maze }) => behavioursOf(maze));
  expect(rooms.length).toBeGreaterThanOrEqual(4);
  expect(chapter.teaches.filter((behaviour) => !acting.includes(behaviour))).toEqual([]);
});

test('every letter and every mechanic acts somewhere', () => {
  const events = ROOMS.flatMap(({ maze }) => eventsOfSolution(maze).flat());
  const acts = (glyph) =>
    events.some(
      (event) =>
        event.glyph === glyph &&
        (['moved', 'flipped', 'exploded'].includes(event.type) ||
          ['collected', 'usedUp'].includes(event.cause)),
    );
  const glyphs = OBJECTS.filter(
    (kind) => isLetter(kind) || kind.filter || kind.mask || kind.wallSwitch || kind.shield,
  );
  expect(glyphs.map(({ glyph }) => glyph).filter((glyph) => !acts(glyph))).toEqual([]);
  expect([...'[]{}'].some(acts), 'a map piece').toBe(true);
  expect(
    events.some(({ type, glyph }) => type === 'removed' && '12'.includes(glyph)),
    'a sacrifice',
  ).toBe(true);
  expect(
    count(({ maze }) => maze.words.some(({ spelling }) => spelling.includes('*'))),
    'meetings',
  ).toBeGreaterThan(0);
});
