import { quartersHiding } from '../../maze/blanks';
import { DIRECTIONS } from '../../maze/directions';
import type { Room } from '../../maze/maze';
import { roomOfCell, wordsOfRoom } from '../../maze/rooms';
import { isSolved } from '../../maze/status';
import { winsFrom } from '../../maze/trial';
import { ACTIVE_SHIELD, type MazeWorld } from '../../maze/world';
import { Follower } from './follower';
import { Guide, type GuideAct } from './guide';

// A winning line, put in another order so that a hint stays with what the player is working on.

/** Ways to take a map piece that would show the blanks of one of a room's words. */
function piecePickups(world: MazeWorld, room: Room): GuideAct[] {
  const hidden = wordsOfRoom(world.maze, room)
    .filter((word) => !isSolved(world, word))
    .reduce((all, word) => all | quartersHiding(world, world.maze.words[word]), 0);
  const active = world.counters[ACTIVE_SHIELD];
  return [...world.grid.keys()]
    .filter((cell) => world.MapPiece.quarter[world.grid[cell]] & hidden)
    .flatMap((cell) =>
      [active, 3 - active].flatMap((shield) =>
        DIRECTIONS.map((direction) => ({
          shield,
          cell: cell - world.offsets[direction],
          direction,
          otherCell: -1,
          changes: [],
          isPickup: true,
        })),
      ),
    );
}

/**
 * A win that first fetches the map piece which a room's blanks need, or else first does what `way` does in that room.
 * Gives `way` itself where neither can be done now. Leaves the world as it was.
 */
export function roomFirst(world: MazeWorld, way: string, room: Room): string {
  const guide = new Guide(world, way);
  const follower = new Follower(world, guide);
  const isInRoom = ({ cell, direction }: GuideAct): boolean =>
    roomOfCell(world, cell + world.offsets[direction ?? 0]) === room;
  const inside = guide.acts.filter(isInRoom);
  const outside = guide.acts.filter((act) => !isInRoom(act));
  const steps = inside.filter(({ direction }) => direction !== null);
  const byActive = steps.map((act) => ({ ...act, shield: world.counters[ACTIVE_SHIELD] }));

  const isInOrder = steps.length === 0 || (steps[0] === guide.acts[0] && !way.startsWith('s'));
  // Where either shield may go first, the one in the player's hand does.
  const own = steps.find(({ shield }) => shield === world.counters[ACTIVE_SHIELD]);
  const ownFirst = own ? [[own, ...inside.filter((act) => act !== own)]] : [];
  const reordered = isInOrder ? [] : [byActive, ...ownFirst, inside].map((first) => [...first, ...outside]);
  const fetching = piecePickups(world, room).flatMap((pickup) =>
    [...reordered, guide.acts].map((acts) => [pickup, ...acts]),
  );
  for (const acts of [...fetching, ...reordered]) {
    const moves = follower.followExactly(acts);
    if (moves !== null && winsFrom(world, moves)) return moves;
  }
  return way;
}
