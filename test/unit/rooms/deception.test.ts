import { describe, expect, it } from 'vitest';
import { deceptionOf } from '../../../scripts/rooms/deception';
import { positionsOf } from '../../../scripts/rooms/position-graph';
import { readMaze } from '../../../src/formats/read-maze';
import { RoomSearch } from '../../../src/rooms/search/room-search';
import { explore, randomRoom } from './oracle';

const searchOf = (word: string, rows: string) =>
  new RoomSearch(readMaze(`word: ${word} across\ngrid:\n${rows.replaceAll(' ', '\n')}\n`).maze);

describe('the graph of positions', () => {
  it('holds a win just when plain breadth-first search finds one', () => {
    const rooms = Array.from({ length: 80 }, (_, seed) => randomRoom(seed)).filter(
      ({ grid }) => !/[2@]/.test(grid.join('')),
    );
    const wins = rooms.map((room) =>
      positionsOf(new RoomSearch(room).bench, Infinity).some(({ isWon }) => isWon),
    );
    expect(wins).toEqual(rooms.map((room) => explore(room).par !== null));
    expect(new Set(wins).size).toBe(2);
  });
});

describe('deception', () => {
  it('is nil when the only push wins', () => {
    const deception = deceptionOf(searchOf('a at 3,1', '##### #1a.# ##>## #####'))!;
    expect(deception).toMatchObject({ lures: 0, handovers: 0, winnable: 3 });
    expect(deception.improbability).toBeCloseTo(0);
  });

  it('counts the turns from one letter to another', () => {
    expect(deceptionOf(searchOf('ae at 2,3', '##### #1..# #.ae# #>..# #####'))!.handovers).toBe(1);
  });

  it('is not measured in a room that cannot be won', () => {
    expect(deceptionOf(searchOf('a at 3,1', '##### #a1.# ##>## #####'))).toBeNull();
  });
});
