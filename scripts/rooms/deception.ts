import { FLOOR } from '../../src/maze/world';
import type { RoomSearch } from '../../src/rooms/search/room-search';
import { distancesTo, positionsOf, type Position } from './position-graph';

/** How a room misleads a player who plans ahead, from the graph of all its positions. */
export interface Deception {
  /** Minus the log of the chance that a greedy player with some whims wins, with few pushes to spare. */
  improbability: number;
  /** The steps of a shortest win at which a push that looks as good leads on, and fails only at the last push. */
  lures: number;
  /** The fewest times that a win turns to another object, so that the letters cannot be planned one by one. */
  handovers: number;
  /** The positions from which there is a win. The fewer, the less can be done by shuffling. */
  winnable: number;
}

const MOST_POSITIONS = 60_000;
const WORK_PER_POSITION = 10;
/** How strongly the greedy player prefers a push that lowers the estimate, and the pushes that it may waste. */
const GREED = 0.8;
const SPARE_ACTS = 4;

function chanceOfWin(start: Position, toWin: Map<Position, number>): number {
  let chances = new Map([[start, 1]]);
  let won = 0;
  for (let actsLeft = toWin.get(start)! + SPARE_ACTS; actsLeft >= 0; actsLeft--) {
    const next = new Map<Position, number>();
    for (const [position, chance] of chances) {
      if (position.isWon) won += chance;
      if ((toWin.get(position) ?? Infinity) > actsLeft) continue;
      const odds = position.edges.map(({ to }) => Math.exp(GREED * (position.estimate - to.estimate)));
      const total = odds.reduce((sum, each) => sum + each, 0);
      position.edges.forEach(({ to }, index) =>
        next.set(to, (next.get(to) ?? 0) + (chance * odds[index]) / total),
      );
    }
    chances = next;
  }
  return won;
}

function luresOf(positions: Position[], toWin: Map<Position, number>): number {
  const lost = positions.filter((position) => !toWin.has(position));
  const toNearMiss = distancesTo(
    lost.filter(({ estimate }) => estimate <= 1),
    lost,
  );
  let lures = 0;
  for (let [position] = positions; !position.isWon;) {
    const { edges } = position;
    const next = edges.find(({ to }) => toWin.get(to) === toWin.get(position)! - 1)!.to;
    if (edges.some(({ to }) => (toNearMiss.get(to) ?? 0) > 1 && to.estimate <= next.estimate)) lures++;
    position = next;
  }
  return lures;
}

function handoversOf(start: Position, toWin: Map<Position, number>): number {
  const handled = new Map([...toWin.keys()].map((position) => [position, new Set<number>()]));
  let round = start.edges;
  for (let handovers = 0; ; handovers++) {
    const [same, later] = [[...round], [] as typeof round];
    for (const { to, object } of same) {
      if (to.isWon) return handovers;
      const objects = handled.get(to);
      if (!objects || objects.has(object)) continue;
      objects.add(object);
      for (const edge of to.edges) {
        // Stepping out from under a letter, or into the exit, is no turn to another object.
        if (edge.object === FLOOR || edge.to.isWon) same.push({ to: edge.to, object });
        else (edge.object === object ? same : later).push(edge);
      }
    }
    round = later;
  }
}

/** Of the layout on the search's bench. Null if it has too many positions, or the starting shield cannot win alone. */
export function deceptionOf(search: RoomSearch): Deception | null {
  const positions = positionsOf(search.bench, MOST_POSITIONS);
  search.work += WORK_PER_POSITION * positions.length;
  const [start] = positions;
  const toWin = distancesTo(
    positions.filter(({ isWon }) => isWon),
    positions,
  );
  if (positions.length >= MOST_POSITIONS || !toWin.has(start)) return null;
  return {
    improbability: -Math.log(chanceOfWin(start, toWin)),
    lures: luresOf(positions, toWin),
    handovers: handoversOf(start, toWin),
    winnable: toWin.size,
  };
}

/** What `tighten` adds to a layout's score. */
export function worthOf(deception: Deception | null): number {
  if (!deception) return 0;
  const { improbability, lures, handovers, winnable } = deception;
  return 0.7 * improbability + Math.min(lures, 7) + 1.7 * handovers - 0.9 * Math.log(winnable);
}
