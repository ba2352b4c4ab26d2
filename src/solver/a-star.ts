import { mark, setCounter, undoTo } from '../maze/journal';
import { stepOf } from '../maze/moves';
import { step, switchShields } from '../maze/play';
import { activeShield, isAlive, movesLeft } from '../maze/status';
import { MOVES_USED, type MazeWorld } from '../maze/world';
import { NO_NODE } from './bucket-queue';
import { Changes } from './changes';
import { PositionHash } from './hash';
import { Snapshots } from './snapshots';
import { COST, HASH_HIGH, HASH_LOW, SNAPSHOT, StateTable, SUPERSEDED } from './state-table';
import { cellOfAct, directionOfAct, NOWHERE, Walker } from './walker';

/** An act with this direction walks to its cell and switches shields. */
export const SWITCH: number = 0;

/** A* over acts. A subclass says what they cost and where to stop. Between calls the world is as it was found. */
export abstract class AStar {
  protected readonly table = new StateTable();
  protected readonly hash = new PositionHash();
  protected readonly snapshots: Snapshots;
  protected readonly walker: Walker;
  protected readonly movesBefore: number;
  /** Either of two shields may have to wait anywhere, so the fewest moves are found only a step at a time. */
  protected pairsWalk = false;
  private readonly changes: Changes;
  /** Marks in the journal: the start of the search, and the node being expanded. */
  private root: number;
  private here: number;

  constructor(
    readonly world: MazeWorld,
    stops?: readonly number[],
  ) {
    this.snapshots = new Snapshots(world);
    this.changes = new Changes(world);
    this.walker = new Walker(world, stops);
    this.movesBefore = world.counters[MOVES_USED];
    this.root = this.here = mark(world);
  }

  /** With the world at a node: `attempt`s the acts that are worth it. */
  protected abstract expand(node: number, cost: number): void;
  /** With the world after an act: `file`s the position if it is worth it. */
  protected abstract consider(parent: number, act: number): void;

  /** False if no node is waiting. */
  protected expandNext(): boolean {
    const { world, table } = this;
    const node = table.pop();
    if (node === NO_NODE) return false;
    const cost = table.get(node, COST);
    if (cost === SUPERSEDED) return true;
    this.root = mark(world);
    this.snapshots.load(table.get(node, SNAPSHOT));
    setCounter(world, MOVES_USED, this.movesBefore + cost);
    this.here = mark(world);
    this.expand(node, cost);
    undoTo(world, (this.here = this.root));
    return true;
  }

  /** True if there are two shields to switch between. */
  protected flood(target = NOWHERE): boolean {
    const isPair = isAlive(this.world, 1) && isAlive(this.world, 2);
    this.walker.flood(activeShield(this.world), target, this.pairsWalk || !isPair);
    return isPair;
  }

  protected attemptSteps(node: number): void {
    const { walker } = this;
    for (let index = 0; index < walker.actCount; index++)
      if (!walker.isBlocked(walker.acts[index])) this.attempt(node, walker.acts[index]);
  }

  protected attempt(node: number, act: number): void {
    if (this.play(act)) this.consider(node, act);
    undoTo(this.world, this.here);
  }

  /** Queues the present position, unless a way as cheap is known. */
  protected file(parent: number, act: number, cost: number, priority: number): void {
    const { table, hash, changes } = this;
    if (parent === NO_NODE) hash.reset(0, 0);
    else hash.reset(table.get(parent, HASH_LOW), table.get(parent, HASH_HIGH));
    changes.since(this.here);
    hash.apply(this.world, changes);
    const node = table.improve(hash, parent, act, cost);
    if (node === NO_NODE) return;
    changes.since(this.root);
    table.set(node, SNAPSHOT, this.snapshots.save(changes));
    table.push(node, priority);
  }

  /** The moves of some acts from the start. */
  protected spell(acts: readonly number[]): string {
    let moves = '';
    for (const act of acts) {
      const direction = directionOfAct(act);
      this.flood(cellOfAct(act));
      moves += this.walker.movesTo(cellOfAct(act)) + (direction === SWITCH ? 's' : stepOf(direction));
      this.play(act);
    }
    undoTo(this.world, this.root);
    return moves;
  }

  /** Plays an act of the last flood. */
  private play(act: number): boolean {
    const { world, walker } = this;
    if (walker.distanceTo(cellOfAct(act)) >= movesLeft(world)) return false;
    walker.walkTo(cellOfAct(act));
    return directionOfAct(act) === SWITCH ? switchShields(world) : step(world, directionOfAct(act));
  }
}
