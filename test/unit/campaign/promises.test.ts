import { expect, test } from 'vitest';
import { dictionaryOf } from '../../../scripts/rooms/dictionary';
import { MATERIALS } from '../../../src/art/materials';
import { quartersHiding } from '../../../src/maze/blanks';
import { isLetter, kindOf } from '../../../src/maze/objects';
import { createMazeWorld } from '../../../src/maze/play';
import { behaviourOfLetter, BEHAVIOURS, behavioursOf, eventsOfSolution } from '../../../src/rooms/behaviours';
import { findEntry } from '../../../src/saves/library';
import { LOOP_SIZE, LOOPS } from '../../../src/scenes/loops/scripts';
import { CHAPTERS, ROOMS, taughtBy } from './rooms';
import { WAYS } from './ways';

const failing = (holds) => ROOMS.filter((room) => !holds(room)).map(({ file }) => file);
const repeats = (items) => items.filter((item, index) => items.indexOf(item) < index);
const actingLetters = (maze) =>
  eventsOfSolution(maze)
    .flat()
    .flatMap(({ type, glyph }) =>
      ['moved', 'flipped', 'exploded'].includes(type) && isLetter(kindOf(glyph)) ? glyph : [],
    );

test('each room has a title and an idea of its own, and gives nothing away', async () => {
  const dictionary = new Set(await dictionaryOf('en'));
  const says = (text, { spelling }) =>
    text
      .toLowerCase()
      .split(/[^a-z]+/)
      .includes(spelling);
  expect(failing(({ maze }) => maze.rooms.length === 1 && maze.rooms[0].text !== '')).toEqual([]);
  expect(repeats(ROOMS.map(({ maze }) => maze.title))).toEqual([]);
  expect(repeats(ROOMS.map(({ maze }) => maze.rooms[0].text.toLowerCase()))).toEqual([]);
  expect(
    failing(({ words }) => words.every(({ spelling }) => spelling.includes('*') || dictionary.has(spelling))),
  ).toEqual([]);
  expect(
    failing(({ maze, words }) => !words.some((word) => says(`${maze.title} ${word.clue}`, word))),
  ).toEqual([]);
});

test('blanks show from the start, and the first word takes ten moves or fewer', () => {
  expect(
    failing(({ maze }) => maze.words.every((word) => !quartersHiding(createMazeWorld(maze), word))),
  ).toEqual([]);
  expect(
    eventsOfSolution(ROOMS[0].maze)
      .slice(0, 10)
      .flat()
      .map(({ type }) => type),
  ).toContain('solved');
});

test('each way that a room claims is true of it', () => {
  const untrue = ROOMS.flatMap(({ file, maze, ways }) =>
    ways.filter((way) => !WAYS[way]?.(maze)).map((way) => `${file}: ${way}`),
  );
  expect(untrue).toEqual([]);
  expect(Object.keys(WAYS).filter((way) => WAYS[way](ROOMS[0].maze))).toEqual(['which-word']);
});

test('each chapter has its own material, and between them they teach everything once', () => {
  expect(CHAPTERS.map(({ material }) => material)).toEqual(MATERIALS.map(({ name }) => name));
  expect(CHAPTERS.flatMap(({ teaches }) => teaches)).toEqual(BEHAVIOURS);
});

test.each(CHAPTERS)('$name points to mazes whose moving letters have been met, or to the tour', (chapter) => {
  const unmet = chapter.leadsTo
    .filter((id) => id !== 'xorgramana/1')
    .flatMap((id) =>
      [...new Set(actingLetters(findEntry(id).maze))]
        .filter((glyph) => !taughtBy(chapter).includes(behaviourOfLetter(kindOf(glyph))))
        .map((glyph) => `${id}: ${glyph}`),
    );
  expect(chapter.leadsTo).not.toEqual([]);
  expect(unmet).toEqual([]);
});

test.each(BEHAVIOURS)('the loop for %s shows it, with no mishap', (behaviour) => {
  const maze = LOOPS[behaviour];
  expect(maze.grid.map((row) => row.length)).toEqual(Array(LOOP_SIZE.height + 2).fill(LOOP_SIZE.width + 2));
  expect(behavioursOf(maze)).toContain(behaviour);
  const isMishap = ({ type, glyph }) => type === 'refused' || (type === 'removed' && kindOf(glyph).shield);
  expect(eventsOfSolution(maze).flat().filter(isMishap)).toEqual([]);
});
