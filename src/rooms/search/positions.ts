import { kindOfCode } from '../../maze/objects';
import { ACTIVE_SHIELD, FLOOR, MASKS_COLLECTED, MOVES_USED, SOLVED, type MazeWorld } from '../../maze/world';
import { scramble } from '../../solver/hash';
import { MAX_CELLS } from '../layout';

/** Zobrist keys, two a fact, by glyph and cell. Codes below a space stand for facts that are not objects. */
export const KEYS = Int32Array.from({ length: 128 * 256 * 2 }, (_, index) => scramble(scramble(index + 1)));
export const keyOf = (code: number, cell: number): number => ((code << 8) | (cell + 1)) << 1;
export const WALKABLE_FACT = 1;
const SOLVED_FACT = 2;
const ACTIVE_FACT = 3;
const MASKS_FACT = 4;

/** Packs positions into a byte for each thing that can change, and hashes them. Like objects hash alike. */
export class Positions {
  low = 0;
  high = 0;
  private bytes = new Uint8Array(1 << 14);
  private size = 0;
  /** What can move or vanish, with the letters that can flip first. */
  private readonly changing = new Int32Array(MAX_CELLS);
  private changingCount = 0;
  private flipperCount = 0;

  constructor(private readonly world: MazeWorld) {}

  /** Gets ready for a new layout. */
  prepare(objects: readonly number[]): void {
    const { world, changing } = this;
    const { gravitators, Flips, Wall, Exit, Teleport } = world;
    const mayBlast = gravitators.length > 1 && gravitators.some((letter) => world.Explodes.axis[letter]);
    let count = 0;
    for (const entity of objects) if (Flips.present[entity] !== 0) changing[count++] = entity;
    this.flipperCount = count;
    for (const entity of objects) {
      const isFixed = !mayBlast && Wall.present[entity] + Exit.present[entity] + Teleport.present[entity] > 0;
      if (!isFixed && Flips.present[entity] === 0) changing[count++] = entity;
    }
    this.changingCount = count;
    this.size = count + this.flipperCount + world.counters.length;
  }

  /** Sets `low` and `high` for the present position. */
  hash(): void {
    const { changing, world } = this;
    const { counters } = world;
    const cells = world.Position.cell;
    const codes = world.Glyph.code;
    let key = keyOf(ACTIVE_FACT, counters[ACTIVE_SHIELD]);
    const masksKey = keyOf(MASKS_FACT, counters[MASKS_COLLECTED]);
    let low = KEYS[key] ^ KEYS[masksKey];
    let high = KEYS[key + 1] ^ KEYS[masksKey + 1];
    for (let index = 0; index < this.changingCount; index++) {
      const entity = changing[index];
      if (cells[entity] < 0) continue;
      key = keyOf(codes[entity], cells[entity]);
      low ^= KEYS[key];
      high ^= KEYS[key + 1];
    }
    for (let counter = SOLVED; counter < counters.length; counter++) {
      if (counters[counter] === 0) continue;
      key = keyOf(SOLVED_FACT, counter);
      low ^= KEYS[key];
      high ^= KEYS[key + 1];
    }
    this.low = low;
    this.high = high;
  }

  save(node: number): void {
    const { changing, world } = this;
    let at = node * this.size;
    if (at + this.size > this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const { bytes } = this;
    const { counters } = world;
    const cells = world.Position.cell;
    for (let index = 0; index < this.changingCount; index++) bytes[at++] = cells[changing[index]] + 1;
    for (let index = 0; index < this.flipperCount; index++) bytes[at++] = world.Glyph.code[changing[index]];
    for (let index = 0; index < counters.length; index++) bytes[at++] = counters[index];
  }

  /** Jumps to a saved position, and empties the journal. */
  load(node: number, movesUsed: number): void {
    const { changing, world, bytes } = this;
    const { grid, counters } = world;
    const cells = world.Position.cell;
    let at = node * this.size;
    for (let index = 0; index < this.changingCount; index++) {
      const entity = changing[index];
      const cell = bytes[at++] - 1;
      const old = cells[entity];
      if (cell === old) continue;
      if (old >= 0 && grid[old] === entity) grid[old] = FLOOR;
      if (cell >= 0) grid[cell] = entity;
      cells[entity] = cell;
    }
    for (let index = 0; index < this.flipperCount; index++) {
      const code = bytes[at++];
      world.Glyph.code[changing[index]] = code;
      world.Pushable.axes[changing[index]] = kindOfCode(code)!.pushable!;
    }
    for (let index = 0; index < counters.length; index++) counters[index] = bytes[at++];
    counters[MOVES_USED] = movesUsed;
    world.journalLength = 0;
  }
}
