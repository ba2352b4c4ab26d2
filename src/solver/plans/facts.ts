import { FLOOR, OFF_GRID, type MazeWorld } from '../../maze/world';
import { scramble } from '../hash';

// A fact is that a cell holds some glyph, or nothing, unlike at the start of a search. Like objects make like facts.

export const EMPTY = 0;
/** Stands for a shield that has just acted. */
export const ACTOR = 1;
export const CODES = 128;

export const factOf = (cell: number, code: number): number => cell * CODES + code;
export const cellOfFact = (fact: number): number => fact >> 7;
export const codeOfFact = (fact: number): number => fact & (CODES - 1);

export function codeAt({ grid, Shield, Glyph }: MazeWorld, cell: number): number {
  const entity = grid[cell];
  return entity === FLOOR || Shield.number[entity] !== 0 ? EMPTY : Glyph.code[entity];
}

/** The facts that hold in the position being expanded, and those that one move from it makes. */
export class Facts {
  /** The latest first. */
  readonly held: Int32Array;
  heldCount = 0;
  heldHash = 0;
  readonly made: Int32Array;
  madeCount = 0;
  /** The hash of all that holds after the move. */
  madeHash = 0;
  /** How many cells the move has emptied or refilled. */
  changedCount = 0;
  private readonly rootCodes: Uint8Array;
  private readonly codes: Uint8Array;
  /** By cell: the latest reading that came across it, and the latest that found it changed. */
  private readonly seenIn: Int32Array;
  private readonly changedIn: Int32Array;
  private reading = 0;

  constructor(private readonly world: MazeWorld) {
    const { length } = world.grid;
    this.held = new Int32Array(length + 1);
    this.made = new Int32Array(length + 1);
    this.rootCodes = new Uint8Array(length);
    this.codes = new Uint8Array(length);
    this.seenIn = new Int32Array(length);
    this.changedIn = new Int32Array(length);
  }

  beginSearch(): void {
    for (let cell = 0; cell < this.codes.length; cell++) this.rootCodes[cell] = codeAt(this.world, cell);
    this.codes.set(this.rootCodes);
    this.heldCount = this.reading = 0;
    this.seenIn.fill(0);
    this.changedIn.fill(0);
  }

  /** Takes the present position as the one being expanded. `root` is the journal's mark at the start of the search. */
  readPosition(root: number): void {
    const { held, made, codes, rootCodes } = this;
    for (let index = 0; index < this.heldCount; index++)
      codes[cellOfFact(held[index])] = rootCodes[cellOfFact(held[index])];
    this.heldHash = 0;
    this.readMove(root);
    for (let index = 0; index < this.madeCount; index++) {
      held[index] = made[index];
      codes[cellOfFact(made[index])] = codeOfFact(made[index]);
    }
    this.heldCount = this.madeCount;
    this.heldHash = this.madeHash;
  }

  readMove(since: number): void {
    const { world, made, codes, rootCodes, seenIn } = this;
    const { journal, grid, Glyph, Position } = world;
    const reading = ++this.reading;
    let [count, changed, hash] = [0, 0, this.heldHash];
    for (let index = world.journalLength - 2; index >= since; index -= 2) {
      let cell = journal[index];
      if (cell >= grid.length) {
        // A hit flips a letter without writing to the grid.
        const flipped = cell - Glyph.base;
        cell = flipped > 0 && flipped < Glyph.code.length ? Position.cell[flipped] : OFF_GRID;
        if (cell === OFF_GRID) continue;
      }
      if (seenIn[cell] === reading) continue;
      seenIn[cell] = reading;
      const code = codeAt(world, cell);
      if (code === codes[cell]) continue;
      this.changedIn[cell] = reading;
      changed++;
      if (codes[cell] !== rootCodes[cell]) hash ^= scramble(factOf(cell, codes[cell]));
      if (code !== rootCodes[cell]) hash ^= scramble((made[count++] = factOf(cell, code)));
    }
    this.madeCount = count;
    this.changedCount = changed;
    this.madeHash = hash;
  }

  /** True if a fact that held still does after the move. */
  survives(fact: number): boolean {
    return this.changedIn[cellOfFact(fact)] !== this.reading;
  }
}
