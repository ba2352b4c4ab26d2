import { axisOf, DOWN, HORIZONTAL, LEFT } from '../../maze/directions';
import { kindOfCode } from '../../maze/objects';
import { LARGEST_FAMILY, MEMBERS, RANK } from '../families';
import { codeOf } from '../layout';

/** The cost of a letter that can never reach its blank. */
export const DEAD = 100;
/** Route tables are by a letter's rank in its family and its cell, with a place for "off the grid". */
const ROUTE_SIZE = LARGEST_FAMILY << 8;
export const routeIndex = (code: number, cell: number): number => (RANK[code] << 8) | (cell + 1);

/** What limits a letter's routes, whatever the other letters do. */
export interface Terrain {
  offsets: Int32Array;
  /** 1 for a cell that a letter or a shield may ever stand in. */
  open: Uint8Array;
  /** A bit for each direction in which some letter gravitates, and so may hit another. */
  hits: number;
  /** A 64-bit hash of `open` and `hits`. */
  low: number;
  high: number;
}

const QUEUE_MASK = 8191;
const queue = new Int32Array(QUEUE_MASK + 1);
let tail = 0;

function offer(costs: Uint8Array, state: number, cost: number): void {
  if (cost >= costs[state]) return;
  costs[state] = cost;
  queue[tail++ & QUEUE_MASK] = state;
}

/**
 * Fills `costs` with the fewest pushes that bring a letter to `target` as `wanted`, working backwards.
 * A slide or a fall may stop anywhere, since something might be in its way, so no cost is ever too high.
 */
function fillRoutes(costs: Uint8Array, terrain: Terrain, target: number, wanted: number): void {
  const { offsets, open, hits } = terrain;
  const members = MEMBERS[wanted];
  costs.fill(DEAD, 0, members.length << 8);
  tail = 0;
  if (open[target] !== 0) offer(costs, routeIndex(wanted, target), 0);
  for (let head = 0; head < tail; head++) {
    const state = queue[head & QUEUE_MASK];
    const cell = (state & 255) - 1;
    const now = members[state >> 8];
    const cost = costs[state];
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const offset = offsets[direction];
      const back = cell - offset;
      if (open[back] === 0) continue;
      const axis = axisOf(direction);
      for (let rank = 0; rank < members.length; rank++) {
        const before = members[rank];
        const { flips, gravitates, pushable = 0, hardPush = 0 } = kindOfCode(before)!;
        if (flips && codeOf(axis === HORIZONTAL ? flips.horizontal : flips.vertical) !== now) continue;
        if (gravitates === direction) offer(costs, routeIndex(before, back), cost);
        if (open[back - offset] === 0) continue;
        if (flips && (hits >> direction) & 1) offer(costs, routeIndex(before, cell), cost);
        if (pushable & axis) offer(costs, routeIndex(before, back), cost + 1);
        if ((hardPush & axis) === 0) continue;
        for (let from = back; open[from - offset] !== 0; from -= offset) {
          offer(costs, routeIndex(before, from), cost + 1);
        }
      }
    }
  }
}

const REMEMBERED = 8;

/** The routes to one blank over the last few terrains. Most of a maker's layouts have the walls of the one before. */
export class RouteCache {
  private readonly entries = Array.from({ length: REMEMBERED }, () => ({
    low: 0,
    high: 0,
    goal: -1,
    costs: new Uint8Array(ROUTE_SIZE),
  }));

  routesTo(terrain: Terrain, target: number, wanted: number): Uint8Array {
    const entry = this.entries[terrain.low & (REMEMBERED - 1)];
    const goal = (wanted << 8) | target;
    if (entry.low !== terrain.low || entry.high !== terrain.high || entry.goal !== goal) {
      fillRoutes(entry.costs, terrain, target, wanted);
      entry.low = terrain.low;
      entry.high = terrain.high;
      entry.goal = goal;
    }
    return entry.costs;
  }
}
