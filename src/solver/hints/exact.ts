import { activeShieldNumber, gridOf, isSolved, movesLeft } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { isSearchable } from '../../rooms/layout';
import type { Answer } from '../../rooms/search/query';
import { RoomSearch } from '../../rooms/search/room-search';

/**
 * The shortest win from a position of a single-screen maze, or the proof that there is none. At rest, such a position is
 * itself a maze: its grid, its unsolved words and its moves left. Null for a maze that this search does not take.
 */
export function searchExactly(world: MazeWorld, work: number): Answer | null {
  const { maze } = world;
  const start = activeShieldNumber(world);
  if (!isSearchable(maze) || !start) return null;
  const grid = gridOf(world);
  // A blast may have left one teleport, which no maze can begin with.
  if (world.teleports.some((teleport) => world.Position.cell[teleport] < 0)) return null;
  const words = maze.words.filter((_, word) => !isSolved(world, word));
  return new RoomSearch({ ...maze, grid, words, start, moves: movesLeft(world) }).find({
    fewest: 'moves',
    work,
  });
}
