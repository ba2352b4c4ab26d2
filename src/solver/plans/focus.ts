import { pickByOdds } from '../random';
import type { Context } from './context';
import type { Attempt } from './pool';
import { meetsGoals } from './subplan';

// Where it is worth searching in a word maze.

/**
 * A letter that no word has used, between where shields have been and where they have not. A room with no word has
 * no goal to draw a search, though it may bar the way.
 */
export function idleLetter(context: Context, { subplans }: Attempt): number | undefined {
  const { random, archive, geography, rooms, letters, weights } = context;
  const used = new Set(subplans.filter(meetsGoals).flatMap(({ cells }) => cells));
  const idle = letters.filter((cell) => !used.has(cell) && archive.approach(rooms.from(cell)) <= 1);
  return pickByOdds(
    random,
    idle,
    (cell) => (weights.remote + archive.toNewGround(geography.from(cell))) ** -3,
  );
}

/** True if the nearest that a shield can come to a centre is the room of a word that the attempt spells anyway. */
export function isInFinishedRoom(
  { state, rooms, goals, weights }: Context,
  { met }: Attempt,
  distances: Uint8Array,
): boolean {
  const words = [...state.world.words.keys()];
  if (words.length === 0) return false;
  const cells = [0, 1].flatMap((shield) => state.cells(state.area(shield)));
  const place = cells.reduce(
    (nearest, cell) => (distances[cell] < distances[nearest] ? cell : nearest),
    cells[0],
  );
  const gapTo = (word: number): number => rooms.from(goals.cells[word])[place];
  const nearest = words.reduce((best, word) => (gapTo(word) < gapTo(best) ? word : best));
  return met[nearest] && gapTo(nearest) <= weights.roomRadius;
}
