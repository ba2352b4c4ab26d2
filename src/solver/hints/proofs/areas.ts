import { DIRECTIONS, DOWN, LEFT, RIGHT, UP } from '../../../maze/directions';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { Bitboards } from '../../plans/bitboards';
import { BLOCKED } from './trace';

const LANDING_ORDER = [RIGHT, UP, LEFT, DOWN];

/** Between acts a shield is off the grid, and known only by its area: all the cells in which it could be by now. */
export class Areas extends Bitboards {
  /** The two shields' areas in the position that is being expanded, and in the one that an act has led to. */
  readonly now = 0;
  readonly next = 2 * this.size;
  /** Floor that a shield can cross without setting anything going. */
  readonly open = 4 * this.size;
  private readonly floor = 5 * this.size;
  private readonly barred = 6 * this.size;
  /** Every cell that a shield has been in. */
  readonly reached = 7 * this.size;
  private readonly ends: number[];

  /** The ghosts and the shields must be off the grid, and `ends` are where the teleports were before that. */
  constructor(
    private readonly world: MazeWorld,
    private readonly ghosts: Uint8Array,
    ends: number[],
    barred: readonly number[],
    private readonly shieldCount: number,
  ) {
    super(world, 8);
    for (const cell of barred) this.add(this.barred, cell);
    this.ends = ends.includes(OFF_GRID) ? [] : ends;
    for (let cell = 0; cell < world.grid.length; cell++)
      if (world.grid[cell] === FLOOR) this.add(this.floor, cell);
  }

  /** Works out `open`. Only the `pieces` may have left their `homes`. */
  survey(pieces: readonly number[], homes: readonly number[]): void {
    const { Position, Gravitates, offsets } = this.world;
    const { open, floor } = this;
    this.bits.copyWithin(open, floor, floor + this.size);
    for (const home of homes) this.add(open, home);
    for (let word = 0; word < this.size; word++) this.bits[open + word] &= ~this.bits[this.barred + word];
    for (const piece of pieces) {
      const cell = Position.cell[piece];
      if (cell === OFF_GRID) continue;
      this.delete(open, cell);
      this.delete(open, cell + offsets[Gravitates.direction[piece]]);
    }
  }

  /** Spreads the `next` areas of the shields that are not pinned. Often the second lies in the first. */
  spreadNext(pins: Int32Array): void {
    const { next, size } = this;
    if (pins[0] === OFF_GRID) this.spread(next);
    if (pins[1] === OFF_GRID) this.spread(next + size);
    const { bits, reached } = this;
    for (let word = 0; word < size; word++)
      bits[reached + word] |= bits[next + word] | bits[next + size + word];
  }

  private spread(area: number): void {
    const { bits, open, size } = this;
    for (let word = 0; word < size; word++) bits[area + word] &= bits[open + word];
    this.flood(area, open, 0, size - 1);
    for (let turn = 0; turn < 3 && this.ends.length > 0; turn++) {
      const end = turn & 1;
      if (!this.touches(area, this.ends[end]) || !this.mayGain(area, this.ends[1 - end])) continue;
      for (const cell of this.landings(end)) {
        if (this.has(area, cell) || !this.has(open, cell)) continue;
        this.add(area, cell);
        this.flood(area, open, this.wordOf[cell], this.wordOf[cell]);
      }
    }
  }

  private mayGain(area: number, end: number): boolean {
    const { offsets } = this.world;
    for (let direction = LEFT; direction <= DOWN; direction++)
      if (this.has(this.open, end + offsets[direction]) && !this.has(area, end + offsets[direction]))
        return true;
    return false;
  }

  touches(area: number, cell: number): boolean {
    const { width } = this.world;
    return (
      this.has(area, cell - 1) ||
      this.has(area, cell + 1) ||
      this.has(area, cell - width) ||
      this.has(area, cell + width)
    );
  }

  /** True if a shield in an area can step or teleport to a floor cell. */
  mayEnter(area: number, cell: number): boolean {
    return (
      this.touches(area, cell) ||
      this.ends.some((from, end) => this.touches(area, from) && this.landings(end).includes(cell))
    );
  }

  /** Where a shield that steps into a cell may land, if it is or was a teleport's. */
  landingsFrom(cell: number): number[] {
    return this.ends.includes(cell) ? this.landings(this.ends.indexOf(cell)) : [];
  }

  /** The first floor beside the other end is where a shield lands, unless a ghost or a shield is on it. */
  private landings(end: number): number[] {
    const { grid, offsets } = this.world;
    const cells: number[] = [];
    let free = 0;
    for (const direction of LANDING_ORDER) {
      const cell = this.ends[1 - end] + offsets[direction];
      if (grid[cell] !== FLOOR || free >= this.shieldCount) continue;
      cells.push(cell);
      const mayBeLeft = DIRECTIONS.some((side) => cell + offsets[side] === this.ends[end]);
      if (!mayBeLeft && (this.ghosts[cell] & BLOCKED) === 0) free++;
    }
    return cells;
  }
}
