import { axisOf, DIRECTIONS } from '../../maze/directions';
import { landingCell } from '../../maze/systems/shield';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../maze/world';
import { entityAt, type Changes } from '../changes';
import type { Random } from '../random';
import { cellOfAct, directionOfAct, NOWHERE, Walker } from '../walker';
import { actOfDeed, cellOfDeed, deedOf, shieldOfDeed } from './deeds';

/** Room to move counts in doublings, up to this many. */
const AMPLE_ROOM = 6;
const ROOM_WHEN_DEAD = -3;
/** A shield with fewer cells than this to walk in may be in a trap. */
export const CELLS_TO_BE_FREE = 12;

/** The deeds open to both shields in a position, and the places where one might wait to help the other. */
export class Choices {
  readonly deeds: number[] = [];
  /** By shield number: a cell that stands for all that it can walk to, or `OFF_GRID`. */
  readonly regions = [OFF_GRID, OFF_GRID, OFF_GRID];
  /** How freely the shields can walk. */
  room = 0;
  private readonly walkers: Walker[];
  private readonly ring: number[];

  constructor(
    private readonly world: MazeWorld,
    private readonly random: Random,
  ) {
    const { width } = world;
    this.walkers = [new Walker(world), new Walker(world)];
    this.ring = [-width, 1 - width, 1, 1 + width, width, width - 1, -1, -1 - width];
  }

  survey(): void {
    const { world, deeds, regions } = this;
    deeds.length = 0;
    this.room = 0;
    for (let number = 1; number <= 2; number++) {
      const walker = this.walkers[number - 1];
      let region = world.Position.cell[world.shields[number]];
      if (region !== OFF_GRID) {
        // A shield that stands in a word is pinned there, like one that holds a letter up.
        walker.flood(world.shields[number], NOWHERE, walker.isStop[region] === 0);
        for (let index = 1; index < walker.cellCount; index++) region = Math.min(region, walker.cells[index]);
        for (let index = 0; index < walker.actCount; index++) deeds.push(deedOf(number, walker.acts[index]));
        if (walker.cellCount === 1) region += world.grid.length;
      }
      regions[number] = region;
      this.room += region === OFF_GRID ? ROOM_WHEN_DEAD : Math.min(Math.log2(walker.cellCount), AMPLE_ROOM);
    }
  }

  /** True if the other shield is free to do the same, and is nearer. */
  isSecondBest(deed: number): boolean {
    const number = shieldOfDeed(deed);
    if (!this.isFree(number) || !this.isFree(3 - number)) return false;
    const other = this.walkers[2 - number].distanceTo(cellOfDeed(deed));
    return (
      other !== NOWHERE &&
      2 * other + 3 - number < 2 * this.walkers[number - 1].distanceTo(cellOfDeed(deed)) + number
    );
  }

  hasAmpleRoom(number: number): boolean {
    return this.regions[number] !== OFF_GRID && this.walkers[number - 1].cellCount >= CELLS_TO_BE_FREE;
  }

  canWalkTo(cell: number): boolean {
    return this.walkers.some(
      (walker, index) => this.regions[index + 1] !== OFF_GRID && walker.distanceTo(cell) !== NOWHERE,
    );
  }

  /** The object that a deed steps into. */
  targetOf(deed: number): number {
    const act = actOfDeed(deed);
    return this.world.grid[cellOfAct(act) + this.world.offsets[directionOfAct(act)]];
  }

  /** True if the other shield can get to `cell` and wait there without barring the way to the deed. */
  mayWait(deed: number, cell: number): boolean {
    const number = shieldOfDeed(deed);
    return (
      this.isFree(3 - number) &&
      this.walkers[2 - number].distanceTo(cell) > 0 &&
      !this.walkers[number - 1].passes(cellOfDeed(deed), cell)
    );
  }

  /** Adds the cells where a waiting shield would stop a slide, hold a letter up or change a landing. */
  addHelpingCells(deed: number, cells: number[]): void {
    const { world } = this;
    const direction = directionOfAct(actOfDeed(deed));
    const offset = world.offsets[direction];
    const target = this.targetOf(deed);
    let cell = cellOfDeed(deed) + 2 * offset;
    if (world.Teleport.present[target] !== 0) {
      const landing = landingCell(world, target);
      if (landing !== OFF_GRID) cells.push(landing);
      if (world.Shield.number[world.grid[landing]] === 0) this.addAside(deed, cells);
      return;
    }
    const slides = (world.HardPush.axes[target] & axisOf(direction)) !== 0;
    if (!slides && (world.Pushable.axes[target] & axisOf(direction)) === 0) return;
    for (; slides && world.grid[cell] === FLOOR && world.grid[cell + offset] === FLOOR; cell += offset) {
      cells.push(cell + offset);
    }
    const front = cell + world.offsets[world.Gravitates.direction[target]];
    if (front !== cell) cells.push(front);
    const other = world.shields[3 - shieldOfDeed(deed)];
    if (world.grid[front] === other || (slides && world.grid[cell + offset] === other))
      this.addAside(deed, cells);
  }

  /** After a deed, adds cells where the other shield would have lived, or been on either side of a new bar. */
  addSaferCells(deed: number, changes: Changes, cells: number[]): void {
    const { world } = this;
    const other = 3 - shieldOfDeed(deed);
    if (!this.isFree(other)) return;
    if (world.Position.cell[world.shields[other]] === OFF_GRID) this.addAside(deed, cells);
    for (let index = 0; index < changes.count; index++) {
      const entity = entityAt(world, changes.addresses[index]);
      const cell = world.Position.cell[entity];
      if (cell === OFF_GRID || world.Shield.number[entity] !== 0) continue;
      if (this.walkers[other - 1].distanceTo(cell) === NOWHERE || !this.isBottleneck(cell)) continue;
      for (const direction of DIRECTIONS) cells.push(cell + world.offsets[direction]);
    }
  }

  private isFree(number: number): boolean {
    return this.regions[number] !== OFF_GRID && this.walkers[number - 1].cellCount > 1;
  }

  private addAside(deed: number, cells: number[]): void {
    const walker = this.walkers[2 - shieldOfDeed(deed)];
    cells.push(walker.cells[Math.floor(this.random() * walker.cellCount)]);
  }

  /** True if the ways out of a cell do not all join up around it. */
  private isBottleneck(cell: number): boolean {
    const { ring } = this;
    const { grid, Shield } = this.world;
    let open = 0;
    for (let index = 0; index < 8; index++) {
      const entity = grid[cell + ring[index]];
      if (entity === FLOOR || Shield.number[entity] !== 0) open |= 0x101 << index;
    }
    let ways = 0;
    for (let index = 0; index < 8; index += 2) if ((open >> index) & 1 && ((open >> index) & 7) !== 7) ways++;
    return ways > 1;
  }
}
