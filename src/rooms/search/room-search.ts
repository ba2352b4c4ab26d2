import { MAX_MOVES, type Maze } from '../../maze/maze';
import { activeShield } from '../../maze/status';
import { FLOOR, LOST, MOVES_USED, STATUS, WON } from '../../maze/world';
import { AStar, SWITCH } from '../../solver/a-star';
import { FAR } from '../../solver/distances';
import { NO_NODE } from '../../solver/bucket-queue';
import { COST, HASH_HIGH, HASH_LOW } from '../../solver/state-table';
import { actOf, cellOfAct, directionOfAct, meetingCells } from '../../solver/walker';
import { layoutOf, type Layout } from '../layout';
import { limitIsPuzzle } from '../limits';
import { PushBound } from './push-bound';
import type { Answer, Played, Query } from './query';
import { Workbench } from './workbench';

/** What `closest` counts for each family of letters that can no longer fill its blanks. */
const DEAD_PUSHES = 100;
/** Setting a search up takes about as long as trying this many moves. */
const SET_UP_WORK = 60;

/** Answers queries on any layout of one room's size and words. The room must be `isSearchable`. */
export class RoomSearch extends AStar {
  /** All the work done so far. */
  work = 0;
  private readonly bound: PushBound;
  private readonly played: Played;
  /** A bit for each cell, all clear between uses. */
  private readonly region: Int32Array;
  private readonly meetings: number[];
  private readonly heedsLimit: boolean;
  private query: Query = { fewest: 'moves', work: 0 };
  private countsMoves = true;
  private below = 0;
  private closest = 0;
  private lastWork = 0;
  /** The node at which the search stopped, and why. */
  private last = NO_NODE;
  private result: Answer['result'] = 'none';

  constructor(
    readonly maze: Maze,
    readonly bench = new Workbench(maze),
  ) {
    super(bench.world);
    const { world } = bench;
    this.bound = new PushBound(world);
    this.played = { world, direction: 0, cell: 0, target: 0, events: [] };
    this.region = new Int32Array(Math.ceil(world.grid.length / 32));
    this.meetings = meetingCells(world);
    this.heedsLimit = limitIsPuzzle(maze);
    this.lay(layoutOf(maze.grid));
  }

  lay(layout: Layout): void {
    this.bench.lay(layout);
  }

  /** Searches from the start of the layout, and leaves the world there. */
  find(query: Query): Answer {
    this.begin(query);
    while (this.result === 'none' && this.expandNext());
    const { result, table, last, closest } = this;
    if (result !== 'found') return { result, moves: '', cost: 0, closest };
    return { result, moves: this.spell(table.actsTo(last)), cost: table.get(last, COST), closest };
  }

  protected expand(node: number, cost: number): void {
    const { walker } = this;
    this.last = node;
    if (this.isReached()) return void (this.result = 'found');
    if (this.work > this.lastWork) return void (this.result = 'unknown');
    const isPair = this.flood();
    this.work += 1 + (walker.cellCount >> 4);
    if (!this.countsMoves && !this.isNewRegion(node, cost)) return;
    this.attemptSteps(node);
    if (!isPair) return;
    for (let index = 0; index < walker.cellCount; index++)
      this.attempt(node, actOf(walker.cells[index], SWITCH));
  }

  /** Counts the work, and notes what a ban may ask about. */
  protected override attempt(node: number, act: number): void {
    const { world, played } = this;
    const { ban } = this.query;
    this.work++;
    if (ban) {
      played.direction = directionOfAct(act);
      played.cell = cellOfAct(act) + world.offsets[played.direction];
      // The shield will have walked away from where it is.
      played.target = world.grid[played.cell] === activeShield(world) ? FLOOR : world.grid[played.cell];
      if (ban.needsEvents) world.events = played.events = [];
    }
    super.attempt(node, act);
    if (ban) world.events = null;
  }

  protected consider(parent: number, act: number): void {
    const { counters } = this.world;
    const { ban, spelling } = this.query;
    if (parent !== NO_NODE && ban?.forbids(this.played)) return;
    const status = counters[STATUS];
    if (spelling ? (status === WON || status === LOST) && !this.isReached() : status === LOST) return;
    const cost =
      this.countsMoves || parent === NO_NODE ? counters[MOVES_USED] : this.table.get(parent, COST) + 1;
    const pushes = this.bound.measure();
    const left = pushes < FAR ? pushes : (pushes % FAR) + DEAD_PUSHES * Math.floor(pushes / FAR);
    if (left < this.closest) this.closest = left;
    const least = cost + pushes + (status === WON || spelling ? 0 : 1);
    if (least < this.below) this.file(parent, act, cost, least);
  }

  private begin(query: Query): void {
    const { isStop } = this.walker;
    this.query = query;
    this.countsMoves = query.fewest === 'moves' || this.heedsLimit;
    this.pairsWalk = !this.countsMoves;
    this.world.maze.moves = this.countsMoves ? this.maze.moves : MAX_MOVES;
    // A dead position is `FAR` from a win.
    this.below = Math.min(query.below ?? MAX_MOVES, FAR);
    this.closest = MAX_MOVES;
    this.result = 'none';
    this.lastWork = this.work + query.work;
    this.work += SET_UP_WORK;
    isStop.fill(0);
    for (const cell of this.meetings) isStop[cell] = 1;
    for (const cell of query.ban?.stops ?? []) isStop[cell] = 1;
    this.bench.rewind();
    this.bound.prepare(this.bench.objects, query.spelling);
    this.table.clear();
    this.snapshots.records.length = 0;
    this.consider(NO_NODE, SWITCH);
  }

  private isReached(): boolean {
    const { world } = this;
    const { spelling } = this.query;
    if (!spelling) return world.counters[STATUS] === WON;
    for (let index = 0; index < spelling.cells.length; index++) {
      if (world.Glyph.code[world.grid[spelling.cells[index]]] !== spelling.codes[index]) return false;
    }
    return true;
  }

  /** When walking is free, positions are the same if the shield can walk to the same cells. */
  private isNewRegion(node: number, cost: number): boolean {
    const { hash, table, world, region } = this;
    const { cells, cellCount } = this.walker;
    hash.reset(table.get(node, HASH_LOW), table.get(node, HASH_HIGH));
    hash.toggle(cells[0], world.Glyph.code[activeShield(world)]);
    for (let index = 0; index < cellCount; index++) region[cells[index] >> 5] |= 1 << cells[index];
    for (let index = 0; index < region.length; index++) {
      hash.toggle(world.memory.length + index, region[index]);
      region[index] = 0;
    }
    return table.improve(hash, NO_NODE, SWITCH, cost) !== NO_NODE;
  }
}
