import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { Playhead } from '../../../src/maze/playhead';
import { mazeWith } from '../../../src/maze/maze';
import { createMazeWorld, playAll } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { Adviser } from '../../../src/solver/hints/adviser';
import { Follower } from '../../../src/solver/hints/follower';
import { Guide } from '../../../src/solver/hints/guide';
import { firstLeg } from '../../../src/solver/hints/leg';
import { UNGUIDED_SECONDS } from '../../../src/solver/hints/messages';

/** A clock that counts its own readings, so that no result depends on the machine's speed. */
function adviserFor(maze) {
  let readings = 0;
  return new Adviser(maze, () => (readings += 0.02));
}

const ROOM = mazeWith({
  grid: [
    '#########',
    '#1......#',
    '#..a....#',
    '#.....e.#',
    '#.......#',
    '#######-#',
    '#######>#',
    '#########',
  ],
  words: [{ spelling: 'ae', at: { x: 5, y: 3 }, direction: 'across', opens: [{ x: 7, y: 5 }], clue: '' }],
  solution: 'drrrurdrrdddd',
});

function after(maze, moves) {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  return world;
}

test('every bundled solution can be followed by place, from its start to its exit', () => {
  const files = ['xorgramana', 'xor'].flatMap((set) =>
    readdirSync(`levels/${set}`).map((file) => `levels/${set}/${file}`),
  );
  for (const file of files) {
    const { maze } = readMaze(readFileSync(file));
    const world = createMazeWorld(maze);
    const { moves } = new Follower(world, new Guide(world, maze.solution)).follow(0, false);
    expect(winsFrom(world, moves), file).toBe(true);
  }
});

test('a hint leads to a win from a position that needs a letter brought back', () => {
  expect(winsFrom(after(ROOM, ''), ROOM.solution)).toBe(true);
  const strayed = 'rrrdl';
  const advice = adviserFor(ROOM).advise(strayed);
  expect(advice.verdict).toBe('way');
  expect(winsFrom(after(ROOM, strayed), advice.moves)).toBe(true);
});

test('a doomed position is proved lost, with a rewind to the last winnable one', () => {
  const doomed = 'rrrdllurr';
  expect(adviserFor(ROOM).advise(doomed)).toMatchObject({
    verdict: 'lost',
    rewind: { keep: 5, isWinnable: true },
  });
});

test('running short of moves is proved lost too', () => {
  const tight = { ...ROOM, moves: ROOM.solution.length };
  expect(adviserFor(tight).isLost('d')).toBe(false);
  expect(adviserFor(tight).isLost('dududu')).toBe(true);
});

test('with no stored solution, or a wrong one, the solver finds the way', () => {
  for (const solution of ['', 'rrr']) {
    const advice = adviserFor({ ...ROOM, solution }).advise('r');
    expect(winsFrom(after(ROOM, 'r'), advice.moves)).toBe(true);
  }
});

test('whatever the player does, a way wins and a rewind leads to a position with a way', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'lrud'), minLength: 10, maxLength: 50, size: 'max' }),
      (list) => {
        const playhead = new Playhead(createMazeWorld(ROOM));
        for (const move of list) playhead.play(move);
        const { moves } = playhead;
        const adviser = adviserFor(ROOM);
        const advice = adviser.advise(moves);
        verdicts.add(advice.verdict);
        const from = advice.verdict === 'way' ? moves : moves.slice(0, advice.rewind.keep);
        expect(winsFrom(after(ROOM, from), adviser.advise(from).moves)).toBe(true);
      },
    ),
    { seed: 1987, numRuns: 40 },
  );
  expect([...verdicts].sort()).toEqual(['lost', 'way']);
});

test('with no known win, a hint that finds nothing keeps to the time that its card counts', () => {
  const { maze } = readMaze(readFileSync('levels/xor/15-the-last-masquerade.maze'));
  let now = 0;
  const advice = new Adviser({ ...maze, solution: '' }, () => (now += 20)).advise('');
  expect(advice.verdict).toBe('unknown');
  expect(now).toBeGreaterThan((UNGUIDED_SECONDS - 2) * 1000);
  expect(now).toBeLessThanOrEqual(UNGUIDED_SECONDS * 1000);
});

test('a leg ends at the next word, and points at the first letter that it disturbs', () => {
  expect(firstLeg(after(ROOM, ''), ROOM.solution)).toMatchObject({
    moves: 'drrrurd',
    word: 0,
    object: { glyph: 'a', cell: 2 * 9 + 3 },
  });
});
