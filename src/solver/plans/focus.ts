import { pick, pickByOdds } from '../random';
import type { Context } from './context';
import { cellOfMacro } from './macros';
import type { Attempt, Pool } from './pool';
import type { Drawn } from './weights';

// Which goal a repair is after, and where it looks if not at the goal itself.

/** A goal far from all that has been reached must wait for those on the way to it. */
export function chooseTarget(
  { random, archive, geography, goals }: Context,
  pool: Pool,
  missing: readonly number[],
  { remote }: Drawn,
): number {
  return pickByOdds(random, missing, (goal) =>
    pool.wasEverMet[goal] ? 1 : (1 + archive.approach(geography.from(goals.cells[goal])) / remote) ** -2,
  );
}

/** Somewhere else that may be at fault: where a shield last acted, as near as it gets to the goal, or anywhere on the way. */
export function suspect(
  { random }: Context,
  { subplans, areas, lastCells }: Attempt,
  toGoal: Uint8Array,
): number {
  const nearest = areas.flatMap((cells) => cells.toSorted((a, b) => toGoal[a] - toGoal[b]).slice(0, 1));
  return pick(random, [...lastCells, ...nearest, cellOfMacro(pick(random, pick(random, subplans).macros))]);
}

/**
 * A letter that no word has used, between where shields have been and where they have not. A room with no word has
 * no goal to draw a search, though it may bar the way.
 */
export function idleLetter(context: Context, { subplans }: Attempt): number | undefined {
  const { random, archive, geography, rooms, letters, weights } = context;
  const used = new Set(subplans.flatMap(({ cells, meetsGoals }) => (meetsGoals ? cells : [])));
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
