import { mark, setCounter, undoTo } from '../maze/journal';
import { stepOf } from '../maze/moves';
import { step, switchShields } from '../maze/play';
import { activeShield, isAlive, movesLeft } from '../maze/status';
import { LOST, MOVES_USED, STATUS, type MazeWorld } from '../maze/world';
import { Changes } from './changes';
import { PositionHash } from './hash';
import { Snapshots } from './snapshots';
import { COST, HASH_HIGH, HASH_LOW, NO_NODE, SNAPSHOT, StateTable } from './state-table';
import { cellOfAct, directionOfAct, NOWHERE, Walker } from './walker';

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

const SWITCH = -1;
const SUPERSEDED = -1;
const DEFAULT_MEMORY_BYTES = 64 * 2 ** 20;

/** A* over walk-then-act steps, within the move limit. Between calls the world is as it was found. */
export class Search {
  /** The best way to the goal so far. */
  moves: string | null = null;
  /** Only ways shorter than this are looked for. Lower it when one is known from elsewhere. */
  bound = Infinity;
  status: SearchStatus = 'searching';
  private readonly table = new StateTable();
  private readonly hash = new PositionHash();
  private readonly snapshots: Snapshots;
  private readonly changes: Changes;
  private readonly walker: Walker;
  private readonly movesBefore: number;
  /** The nodes before this one were queued by an older estimate. */
  private refinedAt = 0;

  constructor(
    readonly world: MazeWorld,
    private readonly goal: Goal,
    private readonly options: SearchOptions = {},
  ) {
    this.snapshots = new Snapshots(world);
    this.changes = new Changes(world);
    this.walker = new Walker(world, goal.stops);
    this.movesBefore = world.counters[MOVES_USED];
    this.consider(NO_NODE, SWITCH, mark(world), mark(world));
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
    const { table, options } = this;
    if (this.status === 'searching' && this.goal.refine?.(table.size)) this.refinedAt = table.nodes.length;
    for (let done = 0; done < count && this.status === 'searching'; done++) {
      const node = table.pop();
      const isSettled = options.weight === undefined ? table.priority >= this.bound : this.moves !== null;
      if (node === NO_NODE || isSettled) this.status = 'finished';
      else if (table.get(node, COST) !== SUPERSEDED) this.expand(node);
      if (table.bytes + this.snapshots.records.bytes > (options.memoryBytes ?? DEFAULT_MEMORY_BYTES)) {
        if (this.status === 'searching') this.status = 'outOfMemory';
      }
    }
    return this.status;
  }

  /** With two shields, either may have to wait anywhere, so an exact search goes a step at a time. */
  private flood(target = NOWHERE): void {
    const { world } = this;
    const mayWalk = this.options.weight !== undefined || !isAlive(world, 1) || !isAlive(world, 2);
    this.walker.flood(activeShield(world), target, mayWalk);
  }

  /** Plays an act of the last flood. */
  private play(act: number): boolean {
    const { world, walker } = this;
    if (act === SWITCH) return switchShields(world);
    if (walker.isBlocked(act) || walker.distanceTo(cellOfAct(act)) >= movesLeft(world)) return false;
    walker.walkTo(cellOfAct(act));
    return step(world, directionOfAct(act));
  }

  private expand(node: number): void {
    const { world, table, walker } = this;
    const root = mark(world);
    this.snapshots.load(table.get(node, SNAPSHOT));
    setCounter(world, MOVES_USED, this.movesBefore + table.get(node, COST));
    if (node < this.refinedAt && this.postpone(node)) return undoTo(world, root);
    const here = mark(world);
    const bound = this.bound;
    let winningAct = SWITCH;
    this.flood();
    for (let index = -1; index < walker.actCount; index++) {
      const act = index < 0 ? SWITCH : walker.acts[index];
      if (this.play(act) && this.consider(node, act, root, here)) winningAct = act;
      undoTo(world, here);
    }
    undoTo(world, root);
    if (this.bound < bound) this.moves = this.spell([...table.actsTo(node), winningAct]);
  }

  /** True if the present estimate puts a node later in the queue, or rules it out. */
  private postpone(node: number): boolean {
    const { table } = this;
    const least = table.get(node, COST) + this.goal.estimate(this.world);
    if (least <= table.priority) return false;
    if (least < this.bound) table.push(node, least);
    return true;
  }

  /** Files the present position. True if it is the best way to the goal so far. */
  private consider(parent: number, act: number, root: number, here: number): boolean {
    const { world, table, hash, goal } = this;
    const cost = world.counters[MOVES_USED] - this.movesBefore;
    if (world.counters[STATUS] === LOST || cost >= this.bound) return false;
    if (goal.isReached(world)) {
      this.bound = cost;
      if (parent === NO_NODE) this.moves = '';
      return true;
    }
    const estimate = goal.estimate(world);
    if (estimate === Infinity || (this.options.weight === undefined && cost + estimate >= this.bound))
      return false;
    if (parent !== NO_NODE) hash.reset(table.get(parent, HASH_LOW), table.get(parent, HASH_HIGH));
    this.changes.since(here);
    hash.apply(world, this.changes);
    const known = table.find(hash);
    if (known !== NO_NODE && table.get(known, COST) <= cost) return false;
    if (known !== NO_NODE) table.set(known, COST, SUPERSEDED);
    const node = table.add(hash, parent, act, cost);
    this.changes.since(root);
    table.set(node, SNAPSHOT, this.snapshots.save(this.changes));
    table.push(node, cost + Math.round(estimate * (this.options.weight ?? 1)));
    return false;
  }

  private spell(acts: readonly number[]): string {
    const root = mark(this.world);
    let moves = '';
    for (const act of acts) {
      if (act !== SWITCH) this.flood(cellOfAct(act));
      moves += act === SWITCH ? 's' : this.walker.movesTo(cellOfAct(act)) + stepOf(directionOfAct(act));
      this.play(act);
    }
    undoTo(this.world, root);
    return moves;
  }
}
