import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkMaze } from '../../../src/maze/check';
import { mark, saveState, undoTo } from '../../../src/maze/journal';
import { createMazeWorld, play, playAll, withEvents } from '../../../src/maze/play';
import { gridOf, report } from '../../../src/maze/status';
import { FLOOR } from '../../../src/maze/world';
import { mazes, moveLists, seeded } from '../arbitraries';

const forGames = (check, rules?) => fc.assert(fc.property(mazes(rules), moveLists(), check), seeded(400));
const stateOf = (world) => saveState(world).join();

test('the generated mazes are playable, and their games reach every kind of event', () => {
  const seen = new Set();
  forGames((maze, moves) => {
    expect([...checkMaze(maze)]).toEqual([]);
    const world = createMazeWorld(maze);
    for (const event of withEvents(world, () => playAll(world, moves)))
      seen.add(event.motion ?? event.cause ?? event.type);
  });
  const kinds = `step push slide gravity teleport collected usedUp crushed blasted dissolved entered
    flipped exploded woken blocked refused solved wallsToggled exitOpened activated`;
  expect([...seen].sort()).toEqual(kinds.split(/\s+/).sort());
});

test('a move always ends, with nothing waiting or sliding and every object in its own cell', () => {
  forGames((maze, moves) => {
    const world = createMazeWorld(maze);
    for (const move of moves) {
      play(world, move);
      expect(world.queueTail).toBe(world.queueHead);
      expect(world.Sliding.direction.some(Boolean)).toBe(false);
      expect(
        world.grid.every((entity, cell) => entity === FLOOR || world.Position.cell[entity] === cell),
      ).toBe(true);
    }
  });
});

test('the same moves give the same state, even with another world in play', () => {
  forGames((maze, moves) => {
    const [first, second, other] = [maze, maze, maze].map(createMazeWorld);
    playAll(first, moves);
    for (const move of moves) {
      play(second, move);
      play(other, move === 'l' ? 'r' : 'd');
    }
    expect(stateOf(second)).toBe(stateOf(first));
  });
});

// Written from the rules rather than from the object table, so that it checks the table too.
const FALLS = [
  { letters: 'fhg', dx: 0, dy: 1, open: '.|' },
  { letters: 'ukn', dx: 0, dy: -1, open: '.|' },
  { letters: 'cvw', dx: -1, dy: 0, open: '.-' },
  { letters: 'rym', dx: 1, dy: 0, open: '.-' },
];

const unsupported = (grid) =>
  grid.flatMap((row, y) =>
    [...row].filter((glyph, x) =>
      FALLS.some(
        ({ letters, dx, dy, open }) => letters.includes(glyph) && open.includes(grid[y + dy][x + dx]),
      ),
    ),
  );

test('no xorgramana letter is left unsupported until the maze is won', () => {
  forGames((maze, moves) => {
    const world = createMazeWorld(maze);
    expect(unsupported(gridOf(world))).toEqual([]);
    for (const move of moves) {
      play(world, move);
      const { status, grid } = report(world);
      if (status !== 'won') expect(unsupported(grid)).toEqual([]);
    }
  }, 'xorgramana');
});

test('a refused move changes nothing, and any other costs one move', () => {
  forGames((maze, moves) => {
    const world = createMazeWorld(maze);
    for (const move of moves) {
      const [before, used] = [stateOf(world), report(world).moves];
      if (play(world, move)) expect(report(world).moves).toBe(used + 1);
      else expect(stateOf(world)).toBe(before);
    }
  });
});

test('undoing restores everything, and playing again gives the same end', () => {
  forGames((maze, moves) => {
    const world = createMazeWorld(maze);
    const history = [...moves].map((move) => {
      const before = { point: mark(world), state: stateOf(world) };
      play(world, move);
      return before;
    });
    const end = stateOf(world);
    for (const { point, state } of history.reverse()) {
      undoTo(world, point);
      expect(stateOf(world)).toBe(state);
    }
    playAll(world, moves);
    expect(stateOf(world)).toBe(end);
  });
});

test('events change nothing, and are enough to draw the grid', () => {
  forGames((maze, moves) => {
    const [silent, heard] = [maze, maze].map(createMazeWorld);
    const drawn = [...gridOf(heard).join('')];
    playAll(silent, moves);
    for (const event of withEvents(heard, () => playAll(heard, moves))) {
      if (event.type === 'moved' || event.type === 'removed') drawn[event.cell] = '.';
      if (event.type === 'moved') drawn[event.to] = event.glyph;
      if (event.type === 'flipped') drawn[event.cell] = event.into;
    }
    expect(stateOf(heard)).toBe(stateOf(silent));
    expect(drawn.join('')).toBe(gridOf(silent).join(''));
  });
});
