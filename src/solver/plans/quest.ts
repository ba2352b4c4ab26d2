import { isOnBorder } from '../../maze/board';
import { DIRECTIONS } from '../../maze/directions';
import { OFF_GRID, type MazeWorld } from '../../maze/world';
import { pick, type Random } from '../random';

/** One local search: what it is after, where it looks and how long it tries. */
export interface Quest {
  /** By aim. */
  weights: readonly number[];
  isWanted: readonly boolean[];
  /** The aim that matters most, if there is one. */
  target: number | null;
  /** It stops once it has met this many wanted aims and the shields are free. */
  enough: number;
  /** How far each cell is from the centre of interest. */
  distances: Int32Array;
  /** How far from the centre it starts on something new. */
  radius: number;
  /** The positions that it looks at without doing better before it gives up. */
  patience: number;
  temper: Temper;
}

/** What a search adds to a position's priority, where a fact that is twice as common adds 8. */
export interface Temper {
  perMissingGain: number;
  forOldPairs: number;
  forFreshStart: number;
  forWaiting: number;
  perCellFromCentre: number;
  perPush: number;
  /** The share of the helping cells that it tries. */
  helping: number;
  followsHabits: boolean;
  isCurious: boolean;
  /** A gain that leaves one shield trapped or dead earns the other's deeds no priority. */
  fearsTraps: boolean;
  /** What a doubling of a shield's room is worth, where an ordinary aim is worth 1. */
  worthOfRoom: number;
}

export const RADII = [2, 3, 4, 6, 8, 12, 18];
export const EVERYWHERE = Infinity;

/** No one temper suits every puzzle, so each search draws its own. */
export function randomTemper(random: Random): Temper {
  return {
    perMissingGain: pick(random, [8, 16, 32]),
    forOldPairs: pick(random, [12, 24, 40]),
    forFreshStart: pick(random, [1, 3, 6]),
    forWaiting: pick(random, [4, 10, 20]),
    fearsTraps: random() < 0.65,
    perCellFromCentre: pick(random, [0, 0.5, 1]),
    perPush: pick(random, [2, 4, 8]),
    helping: pick(random, [0, 0.3, 1, 1]),
    followsHabits: random() < 0.7,
    isCurious: random() < 0.6,
    worthOfRoom: pick(random, [0.25, 0.25, 1]),
  };
}

const THROUGH_WALL = 4;

/** How far each cell is from the nearest centre. A wall counts as several cells, since only a blast gets through it. */
export function distancesFrom(world: MazeWorld, centres: readonly number[]): Int32Array {
  const distances = new Int32Array(world.grid.length).fill(world.grid.length * THROUGH_WALL);
  const teleports = world.teleports.map((teleport) => world.Position.cell[teleport]);
  const byDistance: number[][] = [];
  const offer = (cell: number, distance: number): void => {
    if (distance >= distances[cell] || isOnBorder(world, cell)) return;
    distances[cell] = distance;
    (byDistance[distance] ??= []).push(cell);
  };
  for (const centre of centres) offer(centre, 0);
  for (let distance = 0; distance < byDistance.length; distance++) {
    for (const cell of byDistance[distance] ?? []) {
      for (const direction of DIRECTIONS) {
        const next = cell + world.offsets[direction];
        offer(next, distance + (world.Wall.present[world.grid[next]] !== 0 ? THROUGH_WALL : 1));
      }
      if (teleports.includes(cell))
        for (const other of teleports) if (other !== OFF_GRID) offer(other, distance);
    }
  }
  return distances;
}
