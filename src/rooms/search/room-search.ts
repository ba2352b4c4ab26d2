import { undoTo } from '../../maze/journal';
import { MAX_MOVES, type Maze } from '../../maze/maze';
import { stepOf } from '../../maze/moves';
import { step, switchShields } from '../../maze/play';
import { activeShield, isAlive, movesLeft } from '../../maze/status';
import { FLOOR, LOST, MOVES_USED, STATUS, WON, type MazeWorld } from '../../maze/world';
import { actOf, cellOfAct, directionOfAct, meetingCells, NOWHERE, Walker } from '../../solver/walker';
import { layoutOf, type Layout } from '../layout';
import { limitIsPuzzle } from '../limits';
import { COST, Frontier, HIGH, LOW, NO_NODE } from './frontier';
import { keyOf, KEYS, Positions, WALKABLE_FACT } from './positions';
import { PushBound } from './push-bound';
import type { Answer, Played, Query } from './query';
import { DEAD } from './routes';
import { Seen } from './seen';
import { Workbench } from './workbench';

/** An act with this direction walks to its cell and switches shields. */
const SWITCH = 0;
/** Setting a search up takes about as long as trying this many moves. */
const SET_UP_WORK = 60;

/** A* over walk-then-act moves, for any layout of one room's size and words. The room must be `isSearchable`. */
export class RoomSearch {
  readonly bench: Workbench;
  readonly world: MazeWorld;
  /** All the work done so far. */
  work = 0;
  private readonly positions: Positions;
  private readonly bound: PushBound;
  private readonly walker: Walker;
  private readonly frontier = new Frontier();
  private readonly seen = new Seen();
  private readonly played: Played;
  private readonly meetings: number[];
  private readonly heedsLimit: boolean;
  private query: Query = { fewest: 'moves', work: 0 };
  private countsMoves = true;
  private below = 0;
  private closest = 0;

  constructor(readonly maze: Maze) {
    this.bench = new Workbench(maze);
    const { world } = this.bench;
    this.world = world;
    this.positions = new Positions(world);
    this.bound = new PushBound(world);
    this.walker = new Walker(world);
    this.played = { world, direction: 0, cell: 0, target: 0, events: [] };
    this.meetings = meetingCells(world);
    this.heedsLimit = limitIsPuzzle(maze);
    this.lay(layoutOf(maze.grid));
  }

  lay(layout: Layout): void {
    this.bench.lay(layout);
    this.positions.prepare(this.bench.objects);
  }

  /** Searches from the start of the layout, and leaves the world there. */
  find(query: Query): Answer {
    const { frontier, seen } = this;
    const lastWork = this.work + query.work;
    this.begin(query);
    for (let node = frontier.pop(); node !== NO_NODE; node = frontier.pop()) {
      const cost = frontier.get(node, COST);
      if (seen.costOf(frontier.get(node, LOW), frontier.get(node, HIGH)) < cost) continue;
      this.positions.load(node, this.countsMoves ? cost : 0);
      if (this.isReached()) return this.end('found', this.spell(frontier.actsTo(node)), cost);
      if (this.work > lastWork) return this.end('unknown');
      this.expand(node, cost);
    }
    return this.end('none');
  }

  private begin(query: Query): void {
    const { isStop } = this.walker;
    this.query = query;
    this.countsMoves = query.fewest === 'moves' || this.heedsLimit;
    this.world.maze.moves = this.countsMoves ? this.maze.moves : MAX_MOVES;
    this.below = query.below ?? MAX_MOVES;
    this.closest = MAX_MOVES;
    this.work += SET_UP_WORK;
    isStop.fill(0);
    for (const cell of this.meetings) isStop[cell] = 1;
    for (const cell of query.ban?.stops ?? []) isStop[cell] = 1;
    this.bench.rewind();
    this.bound.prepare(this.bench.objects, query.spelling);
    this.frontier.clear();
    this.seen.clear();
    this.consider(NO_NODE, 0, 0);
  }

  private end(result: Answer['result'], moves = '', cost = 0): Answer {
    this.bench.rewind();
    return { result, moves, cost, closest: this.closest };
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

  /** When moves count, either of two shields may have to wait anywhere, so they go a step at a time. */
  private flood(): boolean {
    const { world } = this;
    const isPair = isAlive(world, 1) && isAlive(world, 2);
    this.walker.flood(activeShield(world), NOWHERE, !(isPair && this.countsMoves));
    return isPair;
  }

  /** When walking is free, positions are the same if the shield can walk to the same cells. */
  private isNewRegion(node: number, cost: number): boolean {
    const { cells, cellCount } = this.walker;
    const shieldKey = keyOf(this.world.Glyph.code[activeShield(this.world)], cells[0]);
    let low = this.frontier.get(node, LOW) ^ KEYS[shieldKey];
    let high = this.frontier.get(node, HIGH) ^ KEYS[shieldKey + 1];
    for (let index = 0; index < cellCount; index++) {
      const key = keyOf(WALKABLE_FACT, cells[index]);
      low ^= KEYS[key];
      high ^= KEYS[key + 1];
    }
    return this.seen.improve(low, high, cost);
  }

  private expand(node: number, cost: number): void {
    const { walker } = this;
    const isPair = this.flood();
    this.work += 1 + (walker.cellCount >> 4);
    if (!this.countsMoves && !this.isNewRegion(node, cost)) return;
    for (let index = 0; index < walker.actCount; index++) {
      if (!walker.isBlocked(walker.acts[index])) this.attempt(node, walker.acts[index], cost);
    }
    if (!isPair) return;
    for (let index = 0; index < walker.cellCount; index++) {
      this.attempt(node, actOf(walker.cells[index], SWITCH), cost);
    }
  }

  private attempt(node: number, act: number, cost: number): void {
    const { world } = this;
    this.work++;
    if (this.play(act) && !this.query.ban?.forbids(this.played)) {
      this.consider(node, act, this.countsMoves ? world.counters[MOVES_USED] : cost + 1);
    }
    undoTo(world, 0);
  }

  private play(act: number): boolean {
    const { world, walker, played } = this;
    const from = cellOfAct(act);
    const direction: number = directionOfAct(act);
    if (walker.distanceTo(from) >= movesLeft(world)) return false;
    walker.walkTo(from);
    played.direction = direction;
    played.cell = from + world.offsets[direction];
    played.target = direction === SWITCH ? FLOOR : world.grid[played.cell];
    if (this.query.ban?.needsEvents) world.events = played.events = [];
    const isPlayed = direction === SWITCH ? switchShields(world) : step(world, directionOfAct(act));
    world.events = null;
    return isPlayed;
  }

  private consider(parent: number, act: number, cost: number): void {
    const { positions } = this;
    const status = this.world.counters[STATUS];
    const isOver = this.query.spelling ? status === WON || status === LOST : status === LOST;
    if (isOver && !(this.query.spelling && this.isReached())) return;
    const pushes = this.bound.measure();
    if (pushes < this.closest) this.closest = pushes;
    const least = cost + pushes + (status === WON || this.query.spelling ? 0 : 1);
    if (pushes >= DEAD || least >= this.below) return;
    positions.hash();
    // A won position can look like a played one, since the exit is not among the things that change.
    if (!this.seen.improve(positions.low ^ status, positions.high, cost)) return;
    positions.save(this.frontier.add(parent, act, cost, positions.low ^ status, positions.high, least));
  }

  private spell(acts: readonly number[]): string {
    let moves = '';
    this.bench.rewind();
    for (const act of acts) {
      const direction: number = directionOfAct(act);
      this.flood();
      moves +=
        this.walker.movesTo(cellOfAct(act)) + (direction === SWITCH ? 's' : stepOf(directionOfAct(act)));
      this.play(act);
    }
    return moves;
  }
}
