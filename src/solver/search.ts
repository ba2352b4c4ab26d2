import { LOST, MOVES_USED, STATUS, type MazeWorld } from '../maze/world';
import { AStar, SWITCH } from './a-star';
import { NO_NODE } from './bucket-queue';
import { actOf } from './walker';

export interface Goal {
  /** Asked after every act that does not lose. */
  isReached(world: MazeWorld): boolean;
  /** The whole number of moves still needed, or Infinity. A proof needs one that is never too high. */
  estimate(world: MazeWorld): number;
  /** May spend about as long as `positions` took on a better estimate. True if it has made one. */
  refine?(positions: number): boolean;
  /** Cells where merely standing may reach the goal. */
  stops?: readonly number[];
}

export interface SearchOptions {
  /**
   * Leave it out for an exact search. With a weight on the estimate, the search takes the first way that it
   * finds, and a shield waits only where it last acted: that is much quicker, and proves nothing.
   */
  weight?: number;
  memoryBytes?: number;
}

/** An exact search that is `finished` has proved that `moves` is shortest, or that there is no way. */
export type SearchStatus = 'searching' | 'finished' | 'outOfMemory';

const DEFAULT_MEMORY_BYTES = 64 * 2 ** 20;

/** The way to a goal from any position, within the move limit. It can be paused, and has its best way so far. */
export class Search extends AStar {
  /** The best way to the goal so far. */
  moves: string | null = null;
  /** Only ways shorter than this are looked for. Lower it when one is known from elsewhere. */
  bound = Infinity;
  status: SearchStatus = 'searching';
  /** The acts of a better way, until they are spelt. */
  private better: number[] | null = null;
  /** The nodes before this one were queued by an older estimate. */
  private refinedAt = 0;

  constructor(
    world: MazeWorld,
    private readonly goal: Goal,
    private readonly options: SearchOptions = {},
  ) {
    super(world, goal.stops);
    this.pairsWalk = options.weight !== undefined;
    this.consider(NO_NODE, SWITCH);
  }

  get positions(): number {
    return this.table.size;
  }

  /** For an exact search: no way is shorter than this, unless `bound` is. */
  get lowerBound(): number {
    return this.table.priority;
  }

  /** Looks at the acts from up to `count` more positions. */
  advance(count: number): SearchStatus {
    const { table, snapshots } = this;
    const { memoryBytes = DEFAULT_MEMORY_BYTES } = this.options;
    if (this.status === 'searching' && this.goal.refine?.(table.size)) this.refinedAt = table.nodes.length;
    for (let done = 0; done < count && this.status === 'searching'; done++) {
      if (!this.expandNext() || this.isSettled()) this.status = 'finished';
      else if (table.bytes + snapshots.records.bytes > memoryBytes) this.status = 'outOfMemory';
    }
    if (this.better) this.moves = this.spell(this.better);
    this.better = null;
    return this.status;
  }

  protected expand(node: number, cost: number): void {
    const { table } = this;
    const least = node < this.refinedAt ? cost + this.goal.estimate(this.world) : 0;
    // A newer estimate may put the node later in the queue, or rule it out.
    if (least > table.priority) {
      if (least < this.bound) table.push(node, least);
      return;
    }
    if (this.flood()) this.attempt(node, actOf(this.walker.cells[0], SWITCH));
    this.attemptSteps(node);
  }

  protected consider(parent: number, act: number): void {
    const { world, goal } = this;
    const { weight } = this.options;
    const cost = world.counters[MOVES_USED] - this.movesBefore;
    if (world.counters[STATUS] === LOST || cost >= this.bound) return;
    if (goal.isReached(world)) {
      this.bound = cost;
      if (parent === NO_NODE) this.moves = '';
      else this.better = [...this.table.actsTo(parent), act];
      return;
    }
    const estimate = goal.estimate(world);
    if (estimate < (weight === undefined ? this.bound - cost : Infinity))
      this.file(parent, act, cost, cost + Math.round(estimate * (weight ?? 1)));
  }

  private isSettled(): boolean {
    return this.options.weight === undefined ? this.lowerBound >= this.bound : this.better !== null;
  }
}
