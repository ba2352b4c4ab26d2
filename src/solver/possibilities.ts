import { DOWN, LEFT } from '../maze/directions';
import { FLOOR, type MazeWorld } from '../maze/world';
import { setOfCode } from './letter-sets';

/** How hard it is to get a shield to a cell. */
export const BY_WALKING = 0;
export const BY_PUSHING = 1;
export const BY_BLASTING = 2;
export const NEVER = 3;

export const SEVERAL = -1;

/** What is known so far to be possible in each cell, and the cells where more may follow. `Reach` has the rules. */
export class Possibilities {
  readonly effort: Uint8Array;
  /** The set of letters that may come to be in each cell. */
  readonly letters: Int32Array;
  /** Those of them that may get there on the move, and so strike what is in front. */
  readonly striking: Int32Array;
  readonly mayEmpty: Uint8Array;
  /** The one letter that may be in each cell, or `SEVERAL`: a bomb cannot set itself off. */
  protected readonly occupant: Int32Array;
  private readonly isPending: Uint8Array;
  /** A ring of the cells to look at again. */
  private readonly pending: Int32Array;
  private head = 0;
  private tail = 0;
  protected round = BY_WALKING;

  constructor(protected readonly world: MazeWorld) {
    const size = world.grid.length;
    this.effort = new Uint8Array(size);
    this.letters = new Int32Array(size);
    this.striking = new Int32Array(size);
    this.mayEmpty = new Uint8Array(size);
    this.occupant = new Int32Array(size);
    this.isPending = new Uint8Array(size);
    this.pending = new Int32Array(2 ** Math.ceil(Math.log2(size + 1)));
  }

  mayStand(cell: number): boolean {
    return this.effort[cell] !== NEVER;
  }

  /** The effort of getting next to a cell. */
  effortBeside(cell: number): number {
    const { effort } = this;
    const { width } = this.world;
    return Math.min(effort[cell - 1], effort[cell + 1], effort[cell - width], effort[cell + width]);
  }

  /** Forgets all but what is on the grid now. */
  protected reset(): void {
    const { grid, Glyph } = this.world;
    this.effort.fill(NEVER);
    this.striking.fill(0);
    for (let cell = 0; cell < grid.length; cell++) {
      const entity = grid[cell];
      this.mayEmpty[cell] = entity === FLOOR ? 1 : 0;
      this.letters[cell] = setOfCode(Glyph.code[entity]);
      this.occupant[cell] = this.letters[cell] === 0 ? FLOOR : entity;
    }
    this.round = BY_WALKING;
  }

  protected hasPending(): boolean {
    return this.head !== this.tail;
  }

  protected takePending(): number {
    const cell = this.pending[this.head];
    this.head = (this.head + 1) & (this.pending.length - 1);
    this.isPending[cell] = 0;
    return cell;
  }

  protected revisit(cell: number): void {
    if (this.isPending[cell] !== 0) return;
    this.isPending[cell] = 1;
    this.pending[this.tail] = cell;
    this.tail = (this.tail + 1) & (this.pending.length - 1);
  }

  protected revisitLettersBeside(cell: number): void {
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const next = cell + this.world.offsets[direction];
      if (this.letters[next] !== 0) this.revisit(next);
    }
  }

  protected stand(cell: number): void {
    if (this.mayStand(cell)) return;
    this.effort[cell] = this.round;
    this.mayEmpty[cell] = 1;
    this.revisit(cell);
    if (this.round !== BY_WALKING) this.revisitLettersBeside(cell);
  }

  protected empty(cell: number): void {
    if (this.mayEmpty[cell] !== 0) return;
    this.mayEmpty[cell] = 1;
    if (this.effortBeside(cell) !== NEVER) this.stand(cell);
    else this.revisitLettersBeside(cell);
  }

  protected mayEnter(cell: number, axis: number): boolean {
    return this.mayEmpty[cell] !== 0 || (this.world.Filter.axes[this.world.grid[cell]] & axis) !== 0;
  }
}
