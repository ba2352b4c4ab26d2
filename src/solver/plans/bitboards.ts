import type { MazeWorld } from '../../maze/world';

/** Sets of cells, 32 to a word. A board is `size` words of `bits`, and is named by the index of its first. */
export class Bitboards {
  readonly bits: Int32Array;
  readonly size: number;
  /** The words in a row. */
  readonly stride: number;
  readonly wordOf: Int32Array;
  readonly bitOf: Int32Array;
  /** By word: the cell of its lowest bit. */
  readonly firstCell: Int32Array;
  private readonly pending: Int32Array;

  constructor({ width, height, grid }: MazeWorld, boards: number) {
    const stride = (this.stride = Math.ceil(width / 32));
    this.size = height * stride;
    this.bits = new Int32Array(boards * this.size);
    this.wordOf = grid.map((_, cell) => Math.floor(cell / width) * stride + ((cell % width) >> 5));
    this.bitOf = grid.map((_, cell) => 1 << (cell % width));
    this.firstCell = Int32Array.from(
      { length: this.size },
      (_, word) => Math.floor(word / stride) * width + 32 * (word % stride),
    );
    this.pending = new Int32Array(grid.length + this.size);
  }

  has(board: number, cell: number): boolean {
    return (this.bits[board + this.wordOf[cell]] & this.bitOf[cell]) !== 0;
  }

  add(board: number, cell: number): void {
    this.bits[board + this.wordOf[cell]] |= this.bitOf[cell];
  }

  delete(board: number, cell: number): void {
    this.bits[board + this.wordOf[cell]] &= ~this.bitOf[cell];
  }

  clear(board: number): void {
    for (let word = 0; word < this.size; word++) this.bits[board + word] = 0;
  }

  cells(board: number): number[] {
    const cells: number[] = [];
    for (let word = 0; word < this.size; word++) {
      for (let rest = this.bits[board + word]; rest !== 0; rest &= rest - 1)
        cells.push(this.firstCell[word] + lowestBit(rest));
    }
    return cells;
  }

  /** A board, apart from `bits`, of the cells that are no further than `farthest`. */
  within(distances: Uint8Array, farthest: number): Int32Array {
    const board = new Int32Array(this.size);
    for (let cell = 0; cell < distances.length; cell++)
      if (distances[cell] <= farthest) board[this.wordOf[cell]] |= this.bitOf[cell];
    return board;
  }

  /** Spreads a board through `open`, from its words `first` to `last`. The border must not be open. */
  flood(board: number, open: number, first: number, last: number): void {
    const { bits, pending, stride } = this;
    let count = 0;
    for (let word = first; word <= last; word++) if (bits[board + word] !== 0) pending[count++] = word;
    while (count > 0) {
      const word = pending[--count];
      const row = fillRuns(bits[board + word], bits[open + word]);
      bits[board + word] = row;
      const above = row & bits[open + word - stride] & ~bits[board + word - stride];
      if (above !== 0) bits[board + (pending[count++] = word - stride)] |= above;
      const below = row & bits[open + word + stride] & ~bits[board + word + stride];
      if (below !== 0) bits[board + (pending[count++] = word + stride)] |= below;
      if (stride === 1) continue;
      const left = (row << 31) & bits[open + word - 1] & ~bits[board + word - 1];
      if (left !== 0) bits[board + (pending[count++] = word - 1)] |= left;
      const right = (row >>> 31) & bits[open + word + 1] & ~bits[board + word + 1];
      if (right !== 0) bits[board + (pending[count++] = word + 1)] |= right;
    }
  }
}

export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The runs of `open` that hold a seed. A carry fills them upwards, and a Kogge-Stone fill downwards. */
function fillRuns(seeds: number, open: number): number {
  let filled = ((((open + seeds) | 0) ^ open) & open) | seeds;
  for (let shift = 1, through = open; (through & (filled >>> shift) & ~filled) !== 0; shift *= 2) {
    filled |= through & (filled >>> shift);
    through &= through >>> shift;
  }
  return filled;
}
