import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fatalDamage } from '../../../src/maze/damage';
import { fingerprint } from '../../../src/maze/fingerprint';
import { mazeWith } from '../../../src/maze/maze';
import { moveFaultText } from '../../../src/messages/faults';
import { narrate, narrateWaking } from '../../../src/messages/narration';
import { createMazeWorld, play, playAll, withEvents } from '../../../src/maze/play';
import { tryMoves } from '../../../src/maze/trial';
import { turnsOf } from '../../../src/maze/turns';
import { quietWalk } from '../../../src/maze/walk';
import { mazes, moveLists, seeded } from '../arbitraries';

function after(rows, moves = '', rules = 'xor') {
  const world = createMazeWorld(mazeWith({ rules, grid: rows.split(' ') }));
  playAll(world, moves);
  return world;
}

function story(world, move) {
  const turns = turnsOf(withEvents(world, () => play(world, move)));
  return turns.map((turn) => `${narrate(turn, world.maze)} ${narrateWaking(turn, world.maze)}`.trim());
}

describe('telling a move', () => {
  test('names the order of precedence and who lost by it', () => {
    expect(story(after('###### ##f### #1@c># ######', 'r'), 'l')).toEqual([
      'The blue shield steps left. That frees the fish, then the chicken. After a sideways step, what is above goes first, then below, right and left.',
      'The fish falls 1 cell.',
      'The chicken has its turn, but its way is blocked.',
    ]);
  });

  test('follows a push through to its blast', () => {
    expect(story(after('###### #1f.># ###.## ##@h## ######'), 'r')).toEqual([
      'The blue shield steps right and pushes the fish.',
      'The fish falls 1 cell, sets off the H-bomb, destroys the mask and destroys the wall.',
    ]);
  });

  test('gives every turn of any move a whole sentence', () => {
    fc.assert(
      fc.property(mazes(), moveLists(), (maze, moves) => {
        const world = createMazeWorld(maze);
        for (const move of moves)
          for (const line of story(world, move)) expect(line).toMatch(/^The \S+ \S.*[a-z]\S*\.$/);
      }),
      seeded(200),
    );
  });
});

describe('a quiet walk', () => {
  test('goes round a mask, a field and a hanging chicken, but may end on a mask', () => {
    const world = after('####### #1@..@# #.-.c.# #.....# #>##### #######');
    expect(quietWalk(world, 1 * 7 + 5)).toBe('ddrrrruu');
    expect(quietWalk(world, 1 * 7 + 4)).toBeNull();
  });

  test('in the dark goes straight, and so runs into the wall that it cannot see', () => {
    const rows = '####### #1x.#.# #.....# #>##### #######';
    expect(quietWalk(after(rows.replace('x', '.'), 'r'), 1 * 7 + 5)).toBe('rdrru');
    expect(quietWalk(after(rows, 'r'), 1 * 7 + 5)).toBe('rrr');
    expect(quietWalk(after(rows, 'r'), 1 * 7 + 4)).toBe('rr');
  });

  test('keeps to the cells that are in sight', () => {
    const world = after('##### #1#.# #...# #>### #####');
    expect(quietWalk(world, 1 * 5 + 3)).toBe('drru');
    expect(quietWalk(world, 1 * 5 + 3, (cell) => cell < 2 * 5)).toBeNull();
  });

  test('is refused while the shield holds a letter up', () => {
    expect(quietWalk(after('###### #f#### #1..># ######'), 2 * 6 + 3)).toBeNull();
  });

  test('moves nothing but the shield before its last step', () => {
    let walks = 0;
    fc.assert(
      fc.property(mazes(), fc.nat(), (maze, pick) => {
        const world = createMazeWorld({ ...maze, words: [], moves: 200 });
        const walk = quietWalk(world, pick % world.grid.length) ?? '';
        walks += Number(walk.length > 1);
        for (const move of walk.slice(0, -1)) {
          expect(withEvents(world, () => play(world, move))).toMatchObject([
            { type: 'moved', motion: 'step' },
          ]);
        }
      }),
      seeded(600),
    );
    expect(walks).toBeGreaterThan(20);
  });
});

test('a move list says at which move it goes wrong, and leaves the position alone', () => {
  const world = after('###### #f#### #1..># #.#### ######');
  const before = world.memory.join();
  const tried = (list) => {
    const { moves, fault } = tryMoves(world, list);
    return { moves, fault: moveFaultText(fault) };
  };
  expect(tried('ruul')).toEqual({
    moves: 'r',
    fault: 'Move 2 (u) is refused: the shield cannot go up.',
  });
  expect(tried('dr')).toEqual({ moves: 'd', fault: 'Move 1 loses the maze: no shield is left.' });
  expect(tried('rurrl')).toEqual({ moves: 'rrr', fault: '' });
  expect(world.memory.join()).toBe(before);
});

test('a blast is fatal if it takes the last exit, or a mask in xor', () => {
  expect(fatalDamage(after('###### #1f.># ###.## ##@h## ######', 'r'))).toBe('mask');
  expect(fatalDamage(after('###### #1f.># ###.## ##@h## ######', 'r', 'xorgramana'))).toBeNull();
  expect(fatalDamage(after('###### #1f..# ###.## ##>h## ######', 'r'))).toBe('exit');
  expect(fatalDamage(after('###### #1f.># ###.## ##>h## ######', 'r'))).toBeNull();
  expect(fatalDamage(after('#### #1># ####', 'r'))).toBeNull();
});

test('a fingerprint follows the puzzle and not its text', () => {
  const maze = mazeWith({ grid: ['####', '#1>#', '####'] });
  expect(fingerprint({ ...maze, title: 'New', hint: 'Go right.', solution: 'r' })).toBe(fingerprint(maze));
  expect(fingerprint({ ...maze, moves: 5 })).not.toBe(fingerprint(maze));
});
