import { moveTo, remove } from '../../../maze/board';
import { across, axisOf, DIRECTIONS, type Direction } from '../../../maze/directions';
import { mark, setCounter, undoTo } from '../../../maze/journal';
import { wakeAround } from '../../../maze/queue';
import { REFUSED, shieldSystem } from '../../../maze/systems/shield';
import { ACTIVE_SHIELD, FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { Areas } from './areas';
import { Cascade, NO_GHOST } from './cascade';
import type { Aim, Goal } from './goals';
import { Layout, put } from './layout';
import { isLetterEntity } from './pieces';
import { AREAS, GHOST, GOALS, HELPS, NONE, PARENT, PIECES, PINS, Positions, RETIRED } from './positions';
import { BLOCKED, type Trace } from './trace';

/** The aims are bits of a number. Leaving one out only makes the goal easier. */
const MOST_AIMS = 30;
const MOST_HELPS = 8;

/** The maze as one group sees it. */
export interface View {
  /** The objects that are followed exactly. */
  pieces: number[];
  /** Those that are taken off the grid, since they may move or go, and what they may do. */
  absent: number[];
  ghosts: Trace;
  /** Cells that no shield gets to. */
  barred: readonly number[];
}

/** Visits every position of some pieces and the shields, with all else as ghosts. Those that need least help come first. */
export class GroupSearch {
  status: 'searching' | 'exhausted' | 'met' | 'swamped' = 'searching';
  /** Once the goal is met, the cells in which ghosts helped, and those of the goal's that were left to them. */
  readonly helps: number[] = [];
  blanks: number[] = [];
  private readonly positions: Positions;
  private acts = 0;
  private readonly areas: Areas;
  private readonly cascade: Cascade;
  /** The living shields, and whether each is on the grid for the present act. */
  private readonly shields: number[];
  private readonly isPlaced = [false, false];
  private readonly layout: Layout;
  private aims: Aim[] = [];
  /** The positions to expand, by the number of times that ghosts have helped. */
  private readonly waiting = Array.from({ length: MOST_HELPS + 1 }, (): number[] => []);
  private readonly taken = new Int32Array(MOST_HELPS + 1);
  /** The position being expanded, the journal's mark in it, and a cell in which a ghost holds a letter up there. */
  private parent = NONE;
  private start = 0;
  private heldUp = NO_GHOST;
  /** After an act, the cell of each shield that holds a letter up. */
  private readonly pins = new Int32Array(2);

  /** What the pieces do is added to `trace`. Without a goal, the search only finds that out. */
  constructor(
    private readonly world: MazeWorld,
    readonly view: View,
    private readonly trace: Trace,
    private readonly goal: Goal | null,
  ) {
    const { Position } = world;
    this.layout = new Layout(world, view.pieces);
    const letters = view.pieces.filter((piece) => isLetterEntity(world, piece));
    this.cascade = new Cascade(world, letters, view.ghosts.flags, trace, (ghost) => this.arrive(ghost));
    this.shields = [...world.shields].filter((shield) => Position.cell[shield] !== OFF_GRID);
    const ends = world.teleports.map((teleport) => Position.cell[teleport]);
    const starts = this.shields.map((shield) => Position.cell[shield]);
    const before = this.clearGrid();
    this.areas = new Areas(world, view.ghosts.flags, ends, view.barred, this.shields.length);
    this.positions = new Positions(this.areas.size);
    starts.forEach((cell, slot) => this.place(slot, cell));
    this.start = mark(world);
    this.arrive(NO_GHOST);
    undoTo(world, before);
    this.noteReached();
  }

  get work(): number {
    return this.acts + this.cascade.turns / 2;
  }

  get hasMetGhosts(): boolean {
    return this.footprint.some((isIn, cell) => isIn && this.view.ghosts.flags[cell] !== 0);
  }

  get contacts(): Int32Array {
    return this.cascade.contacts;
  }

  get footprint(): Uint8Array {
    return this.cascade.footprint;
  }

  /** Leaves the world as it was, and returns the work done. */
  advance(work: number): number {
    const began = this.work;
    const { world } = this;
    const before = this.clearGrid();
    const root = mark(world);
    for (const end = this.work + work; this.status === 'searching' && this.work < end; undoTo(world, root)) {
      const position = this.takeWaiting();
      if (position === undefined) this.status = 'exhausted';
      else if (this.positions.data[position + RETIRED] === 0) this.expand(position);
      if (this.cascade.isSwamped || this.positions.isFull) this.status = 'swamped';
    }
    undoTo(world, before);
    this.noteReached();
    return this.work - began;
  }

  private takeWaiting(): number | undefined {
    const { waiting, taken } = this;
    for (let helps = 0; helps <= MOST_HELPS; helps++)
      if (taken[helps] < waiting[helps].length) return waiting[helps][taken[helps]++];
    return undefined;
  }

  private noteReached(): void {
    for (const cell of this.areas.cells(this.areas.reached)) this.trace.reach(cell);
  }

  private clearGrid(): number {
    const before = mark(this.world);
    for (const entity of [...this.view.absent, ...this.shields]) remove(this.world, entity, 'dissolved');
    return before;
  }

  private place(slot: number, cell: number): void {
    put(this.world, this.shields[slot], cell);
    this.isPlaced[slot] = true;
  }

  private restore(position: number): void {
    const { world, areas } = this;
    const { data } = this.positions;
    this.layout.restore(data, position + AREAS + 2 * areas.size, data[position + PIECES]);
    for (let word = 0; word < 2 * areas.size; word++)
      areas.bits[areas.now + word] = data[position + AREAS + word];
    for (let slot = 0; slot < 2; slot++) {
      this.isPlaced[slot] = false;
      if (data[position + PINS + slot] !== OFF_GRID) this.place(slot, data[position + PINS + slot]);
    }
    this.parent = position;
    this.start = mark(world);
  }

  private expand(position: number): void {
    const { world, areas, isPlaced } = this;
    this.restore(position);
    this.acts++;
    // What ghosts set going does not count on the one that was holding a letter up.
    this.heldUp = NO_GHOST;
    this.heldUp = this.cascade.haunt(this.start);
    let isAlike = true;
    for (let word = 0; word < areas.size && isAlike; word++)
      isAlike = areas.bits[word] === areas.bits[areas.size + word];
    for (let slot = 0; slot < (isAlike ? 1 : this.shields.length); slot++) {
      setCounter(world, ACTIVE_SHIELD, world.Shield.number[this.shields[slot]]);
      this.start = mark(world);
      if (isPlaced[slot]) this.leavePin(slot);
      else this.actFromArea(slot);
    }
  }

  private actFromArea(slot: number): void {
    const { world, areas } = this;
    const { grid, offsets, Position, Gravitates, Pushable, HardPush, Filter } = world;
    const area = areas.now + slot * areas.size;
    for (const piece of this.view.pieces) {
      const cell = Position.cell[piece];
      if (cell === OFF_GRID) continue;
      const axes = Pushable.axes[piece] | HardPush.axes[piece];
      for (const direction of DIRECTIONS) {
        const offset = offsets[direction];
        if (!areas.has(area, cell - offset)) continue;
        if (axes === 0 || (axes & Filter.axes[grid[cell + offset]] & axisOf(direction)) !== 0)
          this.step(slot, cell - offset, direction);
      }
      const front = cell + offsets[Gravitates.direction[piece]];
      if (grid[front] !== FLOOR || !areas.mayEnter(area, front)) continue;
      this.place(slot, front);
      this.arrive(NO_GHOST);
      this.isPlaced[slot] = false;
      undoTo(world, this.start);
    }
  }

  /** A shield that holds a letter up stays on the grid, and its every step is an act. */
  private leavePin(slot: number): void {
    const { world } = this;
    const shield = this.shields[slot];
    const from = world.Position.cell[shield];
    for (const direction of DIRECTIONS) {
      const to = from + world.offsets[direction];
      if (world.grid[to] === FLOOR || this.view.pieces.includes(world.grid[to]))
        this.step(slot, from, direction);
      for (const landing of this.areas.landingsFrom(to)) {
        this.areas.add(this.areas.reached, landing);
        moveTo(world, shield, landing, direction, 'teleport');
        wakeAround(world, from, across(axisOf(direction)));
        this.cascade.follow(this.start, FLOOR);
        undoTo(world, this.start);
      }
    }
    if ((this.view.ghosts.flags[from] & BLOCKED) === 0) return;
    remove(world, shield, 'crushed');
    this.arrive(from);
    undoTo(world, this.start);
  }

  /** Tries a step without the idle shield, and then with it in each cell where it would make a difference. */
  private step(slot: number, from: number, direction: Direction): void {
    const { areas, isPlaced } = this;
    const idle = 1 - slot;
    if (!this.stepWith(slot, from, direction, OFF_GRID) || isPlaced[idle]) return;
    for (const cell of this.cascade.catches)
      if (cell !== from && areas.has(areas.now + idle * areas.size, cell))
        this.stepWith(slot, from, direction, cell);
  }

  private stepWith(slot: number, from: number, direction: Direction, idleCell: number): boolean {
    const { world, isPlaced, start } = this;
    const first = isPlaced[0];
    const second = isPlaced[1];
    const target = world.grid[from + world.offsets[direction]];
    this.acts++;
    if (!isPlaced[slot]) this.place(slot, from);
    if (idleCell !== OFF_GRID) this.place(1 - slot, idleCell);
    const since = mark(world);
    const isMade = shieldSystem(world, direction) !== REFUSED;
    if (isMade) {
      // It may die there, and so be in no area.
      this.areas.add(this.areas.reached, world.Position.cell[this.shields[slot]]);
      this.cascade.follow(since, target);
    }
    undoTo(world, start);
    isPlaced[0] = first;
    isPlaced[1] = second;
    return isMade;
  }

  /** Takes note of the world's position, at the end of an act. */
  private arrive(ghost: number): void {
    const { areas, layout, positions, parent } = this;
    if (this.status !== 'searching' || this.goal?.isRuined()) return;
    this.noteChanges();
    layout.hash();
    this.noteShields();
    const goals = parent === NONE ? 0 : positions.data[parent + GOALS];
    // Most positions are old, which shows before the areas are spread.
    if (positions.covers(layout.low, layout.high, goals, areas.bits, areas.next)) return;
    this.spread();
    if (positions.covers(layout.low, layout.high, goals, areas.bits, areas.next)) return;
    this.keep(ghost === NO_GHOST ? this.heldUp : ghost, goals);
  }

  private noteShields(): void {
    const { areas, shields, pins } = this;
    pins[0] = pins[1] = OFF_GRID;
    for (let slot = 0; slot < shields.length; slot++) {
      const cell = this.world.Position.cell[shields[slot]];
      if (cell === OFF_GRID) continue;
      areas.add(areas.next + slot * areas.size, cell);
      if (!this.isHolding(cell)) continue;
      pins[slot] = cell;
      this.layout.count(cell, 0, 1);
    }
  }

  private spread(): void {
    const { world, areas, shields, pins } = this;
    const before = mark(world);
    // A shield that can walk away does not keep the other from landing beside a teleport.
    for (let slot = 0; slot < shields.length; slot++)
      if (pins[slot] === OFF_GRID && world.Position.cell[shields[slot]] !== OFF_GRID)
        remove(world, shields[slot], 'dissolved');
    areas.survey(this.layout.objects, this.layout.homes);
    areas.spreadNext(pins);
    undoTo(world, before);
  }

  private keep(ghost: number, earlierGoals: number): void {
    const { world, areas, layout, positions, parent, goal } = this;
    const { ghosts } = this.view;
    if (parent === NONE && goal)
      this.aims = goal.aims.filter((aim) => !aim(areas, ghosts)).slice(0, MOST_AIMS);
    let goals = earlierGoals;
    for (let bit = 0; bit < this.aims.length; bit++)
      if ((goals & (1 << bit)) === 0 && this.aims[bit](areas, ghosts)) goals |= 1 << bit;

    const at = positions.add(layout.low, layout.high, layout.objects.length);
    const { data } = positions;
    const helps = parent === NONE ? 0 : data[parent + HELPS] + Number(ghost !== NO_GHOST);
    data[at + PARENT] = parent;
    data[at + GHOST] = ghost;
    data[at + HELPS] = helps;
    data[at + GOALS] = goals;
    data[at + PINS] = this.pins[0];
    data[at + PINS + 1] = this.pins[1];
    for (let word = 0; word < 2 * areas.size; word++) data[at + AREAS + word] = areas.bits[areas.next + word];
    layout.save(data, at + AREAS + 2 * areas.size);
    positions.retire(at);
    this.waiting[Math.min(helps, MOST_HELPS)].push(at);
    if (goals !== 2 ** this.aims.length - 1 || !goal?.last(areas, ghosts)) return;
    this.status = 'met';
    this.blanks = goal.cells.filter(
      (cell) => world.grid[cell] === FLOOR || this.shields.includes(world.grid[cell]),
    );
    for (let each = at; each !== NONE; each = data[each + PARENT])
      if (data[each + GHOST] !== NO_GHOST) this.helps.push(data[each + GHOST]);
  }

  private isHolding(cell: number): boolean {
    const { grid, offsets, Gravitates } = this.world;
    for (const direction of DIRECTIONS) {
      const letter = grid[cell - offsets[direction]];
      if (Gravitates.direction[letter] === direction && this.layout.has[letter]) return true;
    }
    return false;
  }

  /** A shield that waited was anywhere in its area but where the act has passed. What that has changed joins the layout. */
  private noteChanges(): void {
    const { areas, layout } = this;
    const { bits, now, next, size } = areas;
    const { grid, journal, journalLength, Glyph, Shield } = this.world;
    for (let slot = 0, word = 0; slot < 2; slot++)
      for (const kept = this.isPlaced[slot] ? 0 : ~0, end = word + size; word < end; word++)
        bits[next + word] = bits[now + word] & kept;
    for (let index = this.start; index < journalLength; index += 2) {
      const address = journal[index];
      const isCell = address < grid.length;
      const entity = isCell ? journal[index + 1] : address - Glyph.base;
      if (entity > FLOOR && layout.has[entity] === 0 && Shield.number[entity] === 0) layout.add(entity);
      if (!isCell) continue;
      areas.delete(areas.next, address);
      areas.delete(areas.next + areas.size, address);
    }
  }
}
