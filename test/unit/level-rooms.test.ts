import { describe, expect, test } from 'vitest';
import { CAMPAIGNS, readCampaign } from '../../scripts/levels/campaigns';
import { cutOut } from '../../scripts/levels/cut-out';
import { checkCutOut } from '../../scripts/levels/room-checks';
import { solutionSteps, pushesInRooms } from '../../scripts/levels/room-work';
import { readMaze } from '../../src/formats/read-maze';
import { wordCells } from '../../src/maze/maze';
import { contains } from '../../src/maze/rooms';

const levels = CAMPAIGNS.flatMap(readCampaign);
const LONGEST_IDEA = 120;

describe.each(levels)('$name', ({ maze }) => {
  test('has rooms, each with a short idea', () => {
    expect(maze.rooms.length).toBeGreaterThan(0);
    for (const { text } of maze.rooms) {
      expect(text).not.toBe('');
      expect(text.length, text).toBeLessThanOrEqual(LONGEST_IDEA);
    }
  });

  test("has every word wholly in one room, and 90% of its solution's pushes in one", () => {
    for (const word of maze.words) {
      const rooms = wordCells(word).map((cell) => maze.rooms.findIndex((room) => contains(room, cell)));
      expect(rooms, word.spelling).not.toContain(-1);
      expect(new Set(rooms).size, word.spelling).toBe(1);
    }
    expect(pushesInRooms(solutionSteps(maze)).share).toBeGreaterThanOrEqual(0.9);
  });
});

test('no two rooms share an idea', () => {
  const ideas = levels.flatMap(({ maze }) => maze.rooms.map(({ text }) => text));
  expect(ideas.filter((idea, index) => ideas.indexOf(idea) !== index)).toEqual([]);
});

describe('a room cut out of a maze', () => {
  const { maze } = readMaze(`room: 4,1 to 7,2 Push the a.
word: a at 6,1 across opens 8,2
solution: rrrdurdrrrrrd
grid:
#############
#1...a.e#####
####....|.e.#
##########>##
#############`);
  const steps = solutionSteps(maze);
  const cut = cutOut(maze, steps, maze.rooms[0])!;

  test('leaves out the pushes that lie elsewhere', () => {
    expect(pushesInRooms(steps).share).toBe(0.5);
  });

  test('has the shield at its door, and an exit beyond its gate', () => {
    expect(cut.maze.grid).toEqual(['#########', '#1.a.e###', '##....|>#', '#########']);
    expect(cut.standsAlone).toBe(true);
  });

  test('shows up wasted moves, an obvious win and an idle letter', () => {
    const { shorter, obvious, clutter } = checkCutOut(cut, 100_000).searched!;
    expect(cut.maze.solution.length - shorter.moves.length).toBe(2);
    expect(obvious.result).toBe('found');
    expect(clutter).toEqual([{ x: 7, y: 1 }]);
  });
});
