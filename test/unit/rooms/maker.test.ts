import { describe, expect, it } from 'vitest';
import { readMaze } from '../../../src/formats/read-maze';
import { writeMaze } from '../../../src/formats/maze-writer';
import { createMazeWorld } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { refusalText } from '../../../src/messages/rooms';
import { checkRoom } from '../../../src/rooms/checks/check-room';
import { noNotes } from '../../../src/rooms/checks/notes';
import { makeRoom, serveChain } from '../../../src/rooms/maker/make-room';
import { RECIPES } from '../../../src/rooms/maker/mechanics';
import { makeInPool, type Spawn } from '../../../src/rooms/maker/pool';
import { refusalOf, spellingOf, type MadeRoom } from '../../../src/rooms/maker/request';

const SLOW = 120_000;

function expectPlayable(room: MadeRoom | null, spelling: string) {
  const { maze, warnings } = readMaze(writeMaze(room!.maze));
  expect(warnings).toEqual([]);
  expect(maze.words.map((word) => word.spelling)).toEqual([spelling]);
  expect(maze.title).toMatch(/^#\d{4}$/);
  expect(maze.grid.length <= 11 && maze.grid[0].length <= 13).toBe(true);
  expect(winsFrom(createMazeWorld(maze), maze.solution)).toBe(true);
}

describe('a word', () => {
  it('is folded', () => {
    expect([' Zoë ', 'CŒUR', 'Søren', 'Straße'].map(spellingOf)).toEqual([
      'zoe',
      'coeur',
      'soren',
      'strasse',
    ]);
  });

  it.each([
    [{ word: '' }, 'at least 3 letters, and this has 0'],
    [{ word: 'elephant' }, 'at most 7 letters, and this has 8'],
    [{ word: 'strawberry', allowsLongWord: true }, 'at most 9 letters, and this has 10'],
    [{ word: 'r2d2' }, '“2” is not one'],
    [{ word: 'ab😀' }, '“😀” is not one'],
    [{ word: 'a b c' }, 'no spaces'],
    [{ word: 'xxx' }, 'An x cannot be pushed'],
    [{ word: 'cat', mechanic: 'hit' as const }, 'a letter that flips'],
    [{ word: 'cat', outline: ['.....', '.....', '.....'] }, 'not enough floor'],
    [{ word: 'cat', outline: Array(12).fill('......') }, 'at most 13×11'],
  ])('%j is refused with its reason', (request, reason) => {
    expect(refusalText(refusalOf(request)!)).toContain(reason);
  });
});

describe('the maker', () => {
  it(
    'makes a winnable room for awkward words, with little work',
    () => {
      for (const word of ['xxa', 'jacuzzi', 'hkvyhkv', 'rcrcrc', 'fufufuf', 'mwmwgn', 'ooze', 'qqq']) {
        expect(refusalOf({ word })).toBeNull();
        expectPlayable(makeRoom({ word, seed: 1, work: 25_000 }), word);
      }
    },
    SLOW,
  );

  it(
    'makes a room that passes every check, with the mechanic that was asked for',
    () => {
      const dictionary = ['act', 'cat'];
      const room = makeRoom({ word: 'cat', seed: 1, work: 400_000, mechanic: 'tool', dictionary })!;
      expectPlayable(room, 'cat');
      expect(room).toMatchObject({ isRealPuzzle: true, isAsAsked: true, isParProved: true });
      const notes = { ...noNotes(), lessons: [RECIPES.tool.lesson] };
      expect(checkRoom(room.maze, { notes, dictionary }).faults).toEqual([]);
    },
    SLOW,
  );

  it(
    'keeps an outline, and adds spare letters',
    () => {
      const outline = ['#########', '#...#...#', '#.......#', '#.......#', '##.....##', '#########'];
      const room = makeRoom({ word: 'cat', seed: 1, work: 60_000, outline, spares: 1 })!;
      expectPlayable(room, 'cat');
      const glyphs = room.maze.grid.join('');
      expect([...outline.join('')].map((glyph, cell) => (glyph === '#' ? glyphs[cell] : '.')).join('')).toBe(
        outline.join(''),
      );
      expect(glyphs.match(/[a-z]/g)).toHaveLength(4);
    },
    SLOW,
  );
});

describe('a pool', () => {
  const request = { word: 'fish', seed: 7, work: 60_000 };
  let stopped = 0;
  /** Each worker is slower to start than the next, so that chains end out of order. */
  function spawner(): Spawn {
    let delay = 20;
    return (onReply) => {
      const wait = (delay -= 5);
      return {
        post: (task) => void setTimeout(() => serveChain(task, onReply), wait),
        stop: () => stopped++,
      };
    };
  }

  it(
    'gives the same room with any number of cores, and another for another seed',
    async () => {
      const expected = makeRoom(request);
      for (const cores of [1, 4]) {
        const progress: number[] = [];
        const job = makeInPool(request, { spawn: spawner(), cores }, ({ done }) => progress.push(done));
        expect(await job.result).toEqual(expected);
        expect(progress).toEqual(progress.toSorted((a, b) => a - b));
      }
      expect(makeRoom({ ...request, seed: 8 })!.maze.grid).not.toEqual(expected!.maze.grid);
    },
    SLOW,
  );

  it(
    'gives a playable room when cancelled early, and stops its workers',
    async () => {
      stopped = 0;
      const job = makeInPool(request, { spawn: spawner(), cores: 2 }, ({ room }) => room && job.cancel());
      expectPlayable(await job.result, 'fish');
      expect(stopped).toBe(2);
    },
    SLOW,
  );

  it('rejects when a worker fails', async () => {
    const spawn: Spawn = (_, onError) => ({
      post: () => queueMicrotask(() => onError(new Error('gone'))),
      stop() {},
    });
    await expect(makeInPool(request, { spawn, cores: 2 }).result).rejects.toThrow('gone');
  });
});
