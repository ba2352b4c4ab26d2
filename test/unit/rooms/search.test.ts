import { describe, expect, it } from 'vitest';
import { createMazeWorld } from '../../../src/maze/play';
import { winsFrom } from '../../../src/maze/trial';
import { anagramsOf, rivalsOf } from '../../../src/rooms/checks/fairness';
import { readLesson } from '../../../src/rooms/checks/lessons';
import { layoutOf } from '../../../src/rooms/layout';
import { RoomSearch } from '../../../src/rooms/search/room-search';
import { explore, randomRoom } from './oracle';

const work = 1e7;
const seeds = (count: number) =>
  Array.from({ length: count * Number(process.env.ROOM_SEEDS ?? 1) }, (_, seed) => seed);

describe('the room search, against breadth-first search', () => {
  it('finds the true minimum, or proves that there is no win', () => {
    let won = 0;
    for (const seed of seeds(150)) {
      const maze = randomRoom(seed);
      const { par } = explore(maze);
      // The bench has held another layout first, as it has in the maker.
      const search = new RoomSearch(maze);
      search.lay(layoutOf(maze.grid).reverse());
      search.find({ fewest: 'acts', work });
      search.lay(layoutOf(maze.grid));
      for (const fewest of ['moves', 'acts'] as const) {
        const { result, moves } = search.find({ fewest, work });
        expect(result, `seed ${seed}, ${fewest}`).toBe(par === null ? 'none' : 'found');
        if (par === null) continue;
        expect(winsFrom(createMazeWorld(maze), moves), `seed ${seed}`).toBe(true);
        if (fewest === 'moves') expect(moves.length, `seed ${seed}`).toBe(par);
      }
      if (par !== null) won++;
    }
    expect(won).toBeGreaterThan(50);
  }, 120_000);

  it('finds exactly the other words that can stand on the blanks', () => {
    const alphabet = [...'abcdefghijklmnopqrstuvwxyz'];
    const pairs = alphabet.flatMap((first) => alphabet.map((second) => first + second));
    let found = 0;
    for (const seed of seeds(180)) {
      const maze = randomRoom(seed);
      if (maze.moves < 2000) continue;
      maze.words = [
        {
          spelling: 'aa',
          at: { x: 1 + (seed % 2), y: 1 + (seed % 3) },
          direction: 'across',
          opens: [],
          clue: '',
        },
      ];
      const search = new RoomSearch(maze);
      const [first] = search.world.words[0].cells;
      const standing = new Set([...explore(maze).grids].map((grid) => grid.slice(first, first + 2)));
      const rivals = [...rivalsOf(search, 0, pairs, work)].map(({ spelling }) => spelling);
      expect(rivals, `seed ${seed}`).toEqual(pairs.filter((pair) => pair !== 'aa' && standing.has(pair)));
      found += rivals.length;
    }
    expect(found).toBeGreaterThan(10);
  }, 120_000);

  it('does without a forbidden event', () => {
    const lessons = [
      'letter falls',
      'letter pushed left',
      'shield holds letter',
      'shield enters 2,2',
      'switch',
      'letter stops letter',
    ];
    let changed = 0;
    for (const seed of seeds(90)) {
      const maze = randomRoom(seed);
      const ban = readLesson(lessons[seed % lessons.length], maze)!;
      const { par } = explore(maze, (world, events, move) =>
        ban.forbids({ world, events, direction: move === 's' ? 0 : 1, cell: 0, target: 0 }),
      );
      const search = new RoomSearch(maze);
      const { result, moves } = search.find({ fewest: 'moves', work, ban });
      expect(result === 'found' ? moves.length : null, `seed ${seed}`).toBe(par);
      expect(search.find({ fewest: 'acts', work, ban }).result, `seed ${seed}`).toBe(result);
      if (search.find({ fewest: 'moves', work }).moves.length !== moves.length) changed++;
    }
    expect(changed).toBeGreaterThan(5);
  }, 120_000);
});

it('says that it does not know when the work runs out', () => {
  const maze = seeds(50)
    .map(randomRoom)
    .find((room) => (explore(room).par ?? 0) > 6)!;
  expect(new RoomSearch(maze).find({ fewest: 'moves', work: 1 }).result).toBe('unknown');
});

it('counts a letter as any that it can flip into, once', () => {
  expect(anagramsOf(layoutOf(['bad']), 3, ['dad', 'pap', 'add', 'aaa', 'bbb', 'ad'])).toEqual([
    'dad',
    'pap',
    'add',
  ]);
});
