import { doubled } from '../../../maze/journal';

export const NONE = -1;
/** A little under 64 MB. */
const MOST_WORDS = 16_000_000;

/**
 * The fields of a position: the one that it came from, where a ghost helped then and how often ghosts have in all, the
 * aims met as bits, and the shields' pins. After them come its two areas, and then the layout of its `PIECES`.
 */
export const PARENT = 0;
export const GHOST = 1;
export const HELPS = 2;
export const GOALS = 3;
export const PINS = 4;
export const PIECES = 6;
const SIBLING = 7;
const KEY = 8;
export const RETIRED = 10;
export const AREAS = 11;

/** The positions that a search has found, each named by its place in `data`. */
export class Positions {
  data: Int32Array = new Int32Array(1 << 12);
  private length = 0;
  private table = new Int32Array(1 << 8).fill(NONE);
  private readonly all: number[] = [];

  /** `size` is the words in one area. */
  constructor(private readonly size: number) {}

  get isFull(): boolean {
    return this.length > MOST_WORDS;
  }

  /** True if a position with the same key has met these goals, with areas that hold the two at `from` in `bits`. */
  covers(low: number, high: number, goals: number, bits: Int32Array, from: number): boolean {
    const { data, size } = this;
    for (let at = this.table[low & (this.table.length - 1)]; at !== NONE; at = data[at + SIBLING]) {
      if (data[at + KEY] !== low || data[at + KEY + 1] !== high || (goals & ~data[at + GOALS]) !== 0)
        continue;
      for (let first = 0; first <= size; first += size)
        if (
          this.holds(at + AREAS + first, bits, from) &&
          this.holds(at + AREAS + size - first, bits, from + size)
        )
          return true;
    }
    return false;
  }

  /** Makes room for a position, and leaves all but its key to be filled in. */
  add(low: number, high: number, pieces: number): number {
    const at = this.length;
    this.length += AREAS + 2 * this.size + pieces;
    while (this.length > this.data.length) this.data = doubled(this.data);
    this.data[at + KEY] = low;
    this.data[at + KEY + 1] = high;
    this.data[at + PIECES] = pieces;
    if (this.all.length >= this.table.length) {
      this.table = new Int32Array(4 * this.table.length).fill(NONE);
      for (const each of this.all) if (this.data[each + RETIRED] === 0) this.link(each);
    }
    this.all.push(at);
    this.link(at);
    return at;
  }

  /** Drops the earlier positions that a new one covers. */
  retire(latest: number): void {
    const { data, size } = this;
    const from = latest + AREAS;
    for (let before = latest, at = data[latest + SIBLING]; at !== NONE; at = data[at + SIBLING]) {
      const isAlike =
        data[at + KEY] === data[latest + KEY] &&
        data[at + KEY + 1] === data[latest + KEY + 1] &&
        (data[at + GOALS] & ~data[latest + GOALS]) === 0;
      const own = at + AREAS;
      if (
        isAlike &&
        ((this.holds(from, data, own) && this.holds(from + size, data, own + size)) ||
          (this.holds(from, data, own + size) && this.holds(from + size, data, own)))
      ) {
        data[before + SIBLING] = data[at + SIBLING];
        data[at + RETIRED] = 1;
      } else before = at;
    }
  }

  private link(at: number): void {
    const slot = this.data[at + KEY] & (this.table.length - 1);
    this.data[at + SIBLING] = this.table[slot];
    this.table[slot] = at;
  }

  private holds(area: number, bits: Int32Array, from: number): boolean {
    const { data, size } = this;
    for (let word = 0; word < size; word++) if ((bits[from + word] & ~data[area + word]) !== 0) return false;
    return true;
  }
}
