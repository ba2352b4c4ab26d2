import { DOWN, HORIZONTAL, LEFT, RIGHT, UP } from '../../maze/directions';
import { mark, setCounter, undoTo, write } from '../../maze/journal';
import { step } from '../../maze/play';
import { landingCell } from '../../maze/systems/shield';
import { ACTIVE_SHIELD, FLOOR, OFF_GRID, PLAYING, STATUS, WON, type MazeWorld } from '../../maze/world';
import { meetingCells } from '../walker';
import { Bitboards, countBits } from './bitboards';
import { cellOfMacro, directionOfMacro, helpOfMacro, NO_HELP } from './macros';

export const NOBODY = -1;

/** A shield with fewer cells than this to walk in may be in a trap. */
export const CELLS_TO_BE_FREE = 12;
/** By the size of its area: a shield's room to move, in doublings. Being dead is far worse than being stuck. */
const ROOM = Float32Array.from({ length: 65 }, (_, cells) => (cells === 0 ? -3 : Math.log2(cells)));

export interface Checkpoint {
  mark: number;
  bits: Int32Array;
}

/**
 * A position in which each shield (0 or 1) is not a cell but an area: all the cells where it could be by now. So a
 * search need not decide where the idle shield waits, or on which side of a closing door, until it next has work.
 * A shield is on the engine's grid only while it acts or helps, or is pinned: holding a letter up, or in a word.
 */
export class AbstractState extends Bitboards {
  /** Floor that a shield can cross without setting anything going. */
  readonly open = 0;
  readonly walls = this.size;
  /** Not a board: the shield that acted last, the number of cells in each area, and where each last acted. */
  private readonly tallies = 4 * this.size;
  /** Where the last macro move would have met an idle shield. */
  readonly touched = 5 * this.size;
  /** The words of `bits` that are part of the position. */
  readonly length = this.tallies + 5;
  private readonly isMeeting: Uint8Array;
  private readonly firstFloor: Int32Array;

  constructor(readonly world: MazeWorld) {
    super(world, 6);
    this.isMeeting = new Uint8Array(world.grid.length);
    for (const cell of meetingCells(world)) this.isMeeting[cell] = 1;
    const cells = [this.lift(0), this.lift(1)];
    for (let cell = 0; cell < world.grid.length; cell++) this.refresh(cell);
    this.firstFloor = this.bits.slice(this.open, this.open + this.size);
    cells.forEach((cell, shield) => this.spreadFrom(shield, cell));
  }

  get isWon(): boolean {
    return this.world.counters[STATUS] === WON;
  }

  get lastActor(): number {
    return this.bits[this.tallies];
  }

  get shieldsAlive(): number {
    return Math.sign(this.areaSize(0)) + Math.sign(this.areaSize(1));
  }

  /** How freely the shields can walk. */
  get room(): number {
    return (
      ROOM[Math.min(this.areaSize(0), ROOM.length - 1)] + ROOM[Math.min(this.areaSize(1), ROOM.length - 1)]
    );
  }

  /** The cells in each shield's area that were floor at the start, so that opening a way counts and clearing a cell does not. */
  get ground(): number {
    const { bits, firstFloor, size } = this;
    let cells = 0;
    for (let word = 0; word < size; word++)
      cells +=
        countBits(bits[2 * size + word] & firstFloor[word]) +
        countBits(bits[3 * size + word] & firstFloor[word]);
    return cells;
  }

  /** Where each shield that has acted last did so. */
  get lastCells(): number[] {
    return [...this.bits.subarray(this.tallies + 3, this.length)].filter((cell) => cell > 0);
  }

  area(shield: number): number {
    return (2 + shield) * this.size;
  }

  /** 0 for a shield that is dead or absent. */
  areaSize(shield: number): number {
    return this.bits[this.tallies + 1 + shield];
  }

  /** `OFF_GRID` unless the shield is pinned, or has just been put down by `step`. */
  cellOf(shield: number): number {
    return this.world.Position.cell[this.world.shields[shield + 1]];
  }

  canReach(cell: number): boolean {
    return this.has(this.area(0), cell) || this.has(this.area(1), cell);
  }

  canTouch(cell: number): boolean {
    const { width } = this.world;
    return (
      this.canReach(cell - 1) ||
      this.canReach(cell + 1) ||
      this.canReach(cell - width) ||
      this.canReach(cell + width)
    );
  }

  /** How near a shield's area comes to the centre of `distances`. */
  gap(shield: number, distances: Uint8Array): number {
    return this.cells(this.area(shield)).reduce((least, cell) => Math.min(least, distances[cell]), Infinity);
  }

  save(): Checkpoint {
    return { mark: mark(this.world), bits: this.bits.slice(0, this.length) };
  }

  restore(checkpoint: Checkpoint): void {
    undoTo(this.world, checkpoint.mark);
    this.bits.set(checkpoint.bits);
  }

  /** The last actor if it can, since its area is the smaller one to give up. */
  actorFor(macro: number): number {
    if (this.canDo(this.lastActor, macro)) return this.lastActor;
    return this.canDo(1 - this.lastActor, macro) ? 1 - this.lastActor : NOBODY;
  }

  /** Plays a macro move in the engine alone, and leaves the areas as they were. The caller undoes it. */
  step(actor: number, macro: number): boolean {
    const { world } = this;
    this.put(actor, cellOfMacro(macro));
    if (helpOfMacro(macro) !== NO_HELP) this.put(1 - actor, helpOfMacro(macro));
    if (world.counters[ACTIVE_SHIELD] !== actor + 1) setCounter(world, ACTIVE_SHIELD, actor + 1);
    return step(world, directionOfMacro(macro));
  }

  /** Returns false, changing nothing, if the macro move cannot be made. */
  play(macro: number): boolean {
    const { world } = this;
    const actor = this.actorFor(macro);
    if (actor === NOBODY || this.isWon) return false;
    const idle = 1 - actor;
    const isSpread =
      this.areaSize(idle) > 0 && helpOfMacro(macro) === NO_HELP && this.cellOf(idle) === OFF_GRID;
    const before = mark(world);
    if (!this.step(actor, macro) || (!this.isWon && isSpread && !this.canDodge(idle, before))) {
      undoTo(world, before);
      return false;
    }
    this.bits[this.tallies] = actor;
    this.bits[this.tallies + 3 + actor] = cellOfMacro(macro);
    if (this.isWon) return true;
    // The engine takes a shield that is off the grid to be dead.
    if (world.counters[STATUS] !== PLAYING) setCounter(world, STATUS, PLAYING);
    const actorCell = this.lift(actor);
    const idleCell = this.lift(idle);
    const { journal, journalLength, grid } = world;
    let [first, last] = [grid.length, 0];
    for (let index = before; index < journalLength; index += 2) {
      const cell = journal[index];
      if (cell >= grid.length) continue;
      this.refresh(cell);
      first = Math.min(first, cell);
      last = Math.max(last, cell);
    }
    this.spreadFrom(actor, actorCell);
    if (isSpread) this.dodge(idle, this.wordOf[first], this.wordOf[last]);
    else this.spreadFrom(idle, idleCell);
    return true;
  }

  private canDo(actor: number, macro: number): boolean {
    const help = helpOfMacro(macro);
    return (
      this.has(this.area(actor), cellOfMacro(macro)) &&
      (help === NO_HELP || this.has(this.area(1 - actor), help))
    );
  }

  private put(shield: number, cell: number): void {
    if (this.cellOf(shield) !== OFF_GRID) return;
    const entity = this.world.shields[shield + 1];
    write(this.world, cell, entity);
    write(this.world, this.world.Position.base + entity, cell);
  }

  /** Takes a shield off the grid unless it is pinned, and returns where it stood. */
  private lift(shield: number): number {
    const { world } = this;
    const cell = this.cellOf(shield);
    if (cell === OFF_GRID || this.pins(cell)) return cell;
    write(world, cell, FLOOR);
    write(world, world.Position.base + world.shields[shield + 1], OFF_GRID);
    return cell;
  }

  private pins(cell: number): boolean {
    const { grid, width } = this.world;
    const gravity = this.world.Gravitates.direction;
    return (
      this.isMeeting[cell] !== 0 ||
      gravity[grid[cell - 1]] === RIGHT ||
      gravity[grid[cell + 1]] === LEFT ||
      gravity[grid[cell - width]] === DOWN ||
      gravity[grid[cell + width]] === UP
    );
  }

  private refresh(cell: number): void {
    const entity = this.world.grid[cell];
    if (entity === FLOOR && !this.pins(cell)) this.add(this.open, cell);
    else this.delete(this.open, cell);
    if (this.world.Wall.present[entity] !== 0) this.add(this.walls, cell);
    else this.delete(this.walls, cell);
  }

  /** Fills in `touched`. True if the idle shield had somewhere else to be. */
  private canDodge(shield: number, since: number): boolean {
    const { bits, touched } = this;
    const { journal, journalLength, grid, width, Explodes, Position } = this.world;
    this.clear(touched);
    for (let index = since; index < journalLength; index += 2) {
      const cell = journal[index];
      if (cell >= grid.length) continue;
      this.add(touched, cell);
      // A blast writes nothing to the floor beside it.
      const entity = journal[index + 1];
      if (Explodes.axis[entity] === 0 || Position.cell[entity] !== OFF_GRID) continue;
      const offset = Explodes.axis[entity] === HORIZONTAL ? 1 : width;
      this.add(touched, cell - offset);
      this.add(touched, cell + offset);
    }
    const area = this.area(shield);
    for (let word = 0; word < this.size; word++)
      if ((bits[area + word] & ~bits[touched + word]) !== 0) return true;
    return false;
  }

  /** Only the words from `first` to `last` have changed, so the area can grow only from beside them. */
  private dodge(shield: number, first: number, last: number): void {
    const { bits, stride } = this;
    const area = this.area(shield);
    const [from, to] = [Math.max(first - stride, 0), Math.min(last + stride, this.size - 1)];
    for (let word = from; word <= to; word++) bits[area + word] &= ~bits[this.touched + word];
    this.grow(shield, from, to);
  }

  private spreadFrom(shield: number, cell: number): void {
    this.clear(this.area(shield));
    this.bits[this.tallies + 1 + shield] = cell === OFF_GRID ? 0 : 1;
    if (cell === OFF_GRID) return;
    this.add(this.area(shield), cell);
    if (this.cellOf(shield) === OFF_GRID) this.grow(shield, this.wordOf[cell], this.wordOf[cell]);
  }

  private grow(shield: number, first: number, last: number): void {
    const area = this.area(shield);
    this.flood(area, this.open, first, last);
    for (const teleport of this.world.teleports) if (this.teleport(area, teleport)) break;
    let cells = 0;
    for (let word = 0; word < this.size; word++) cells += countBits(this.bits[area + word]);
    this.bits[this.tallies + 1 + shield] = cells;
  }

  /** Spreads an area through a teleport beside it. True if that has added anything. */
  private teleport(area: number, teleport: number): boolean {
    const { world } = this;
    const cell = world.Position.cell[teleport];
    const landing = cell === OFF_GRID ? OFF_GRID : landingCell(world, teleport);
    if (landing === OFF_GRID || this.has(area, landing) || !this.has(this.open, landing)) return false;
    let isBeside = false;
    for (let direction = LEFT; direction <= DOWN; direction++)
      isBeside ||= this.has(area, cell + world.offsets[direction]);
    if (!isBeside) return false;
    this.add(area, landing);
    this.flood(area, this.open, this.wordOf[landing], this.wordOf[landing]);
    for (const other of world.teleports) this.teleport(area, other);
    return true;
  }
}
