import { DIRECTIONS } from '../../../maze/directions';
import type { MazeWorld } from '../../../maze/world';
import { GRAVITATING } from '../../letter-sets';

/** Something may be in the cell. */
export const BLOCKED = 1;
export const BLASTED = 2;
/** A letter that gravitates in `direction` may have the cell as its front. */
export const struck = (direction: number): number => 2 << direction;
export const STRUCK = DIRECTIONS.reduce((flags, direction) => flags | struck(direction), 0);

/** All that some letters may ever do, by cell, with no word on when. */
export class Trace {
  readonly flags: Uint8Array;
  /** The set of letters that may be in each cell. */
  readonly letters: Int32Array;
  /** 1 for each cell that a shield has got to while they were searched. */
  readonly reached: Uint8Array;
  /** Grows with each new fact. */
  version = 0;

  private readonly offsets: Int32Array;

  constructor({ grid, offsets }: MazeWorld) {
    this.offsets = offsets;
    this.flags = new Uint8Array(grid.length);
    this.reached = new Uint8Array(grid.length);
    this.letters = new Int32Array(grid.length);
  }

  flag(cell: number, flags: number): void {
    if ((flags & ~this.flags[cell]) !== 0) this.version++;
    this.flags[cell] |= flags;
  }

  reach(cell: number): void {
    if (this.reached[cell] === 0) this.version++;
    this.reached[cell] = 1;
  }

  addLetters(cell: number, letters: number): void {
    if ((letters & ~this.letters[cell]) === 0) return;
    this.version++;
    this.letters[cell] |= letters;
    this.flags[cell] |= BLOCKED;
    for (const direction of DIRECTIONS)
      if (letters & GRAVITATING[direction]) this.flags[cell + this.offsets[direction]] |= struck(direction);
  }

  /** The cells that the letters may be in or blast, or whose objects may go. */
  cells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.flags.length; cell++) if (this.flags[cell] & BLOCKED) cells.push(cell);
    return cells;
  }
}

export function sumOf(world: MazeWorld, traces: readonly Trace[]): Trace {
  const sum = new Trace(world);
  for (const { flags, letters } of traces) {
    for (let cell = 0; cell < flags.length; cell++) {
      sum.flags[cell] |= flags[cell];
      sum.letters[cell] |= letters[cell];
    }
  }
  return sum;
}
