import { isOnBorder } from '../maze/board';
import { axisOf, DOWN, HORIZONTAL, LEFT, VERTICAL } from '../maze/directions';
import { ANY_SHIELD } from '../maze/maze';
import { isSolved } from '../maze/status';
import { FLOOR, OFF_GRID, type MazeWorld, type WordTarget } from '../maze/world';
import { EXPLODING, flipped, GRAVITATING, PUSHABLE, setOfCode, SLIDING, STRIKABLE } from './letter-sets';

/** How hard it is to get a shield to a cell. */
export const BY_WALKING = 0;
export const BY_PUSHING = 1;
export const BY_BLASTING = 2;
export const NEVER = 3;

const SEVERAL = -1;
const ANY_SHIELD_CODE = ANY_SHIELD.charCodeAt(0);

/**
 * Everything that might ever happen from a position, if nothing that has once been possible stopped being so.
 * It errs only towards hope: what it rules out cannot happen.
 */
export class Reach {
  readonly effort: Uint8Array;
  /** The set of letters that may come to be in each cell. */
  readonly letters: Int32Array;
  /** Those of them that may get there on the move, and so strike what is in front. */
  readonly striking: Int32Array;
  private readonly mayEmpty: Uint8Array;
  /** The one letter that may be in each cell, or `SEVERAL`: a bomb cannot set itself off. */
  private readonly occupant: Int32Array;
  private readonly isPending: Uint8Array;
  /** A ring of the cells to look at again. */
  private readonly pending: Int32Array;
  private head = 0;
  private tail = 0;
  private readonly blasted: number[] = [];
  private followsBlasts = true;
  private round = BY_WALKING;

  constructor(private readonly world: MazeWorld) {
    const size = world.grid.length;
    this.effort = new Uint8Array(size);
    this.letters = new Int32Array(size);
    this.striking = new Int32Array(size);
    this.mayEmpty = new Uint8Array(size);
    this.occupant = new Int32Array(size);
    this.isPending = new Uint8Array(size);
    this.pending = new Int32Array(2 ** Math.ceil(Math.log2(size + 1)));
  }

  /**
   * Works it out for the world's present position. Following blasts through is slow: without `followsBlasts`,
   * if there can be one at all, it is taken to open every cell, and only `effort` is of use.
   */
  survey(followsBlasts = true): this {
    const { grid, Glyph, Position, shields } = this.world;
    this.followsBlasts = followsBlasts;
    this.effort.fill(NEVER);
    this.striking.fill(0);
    for (let cell = 0; cell < grid.length; cell++) {
      const entity = grid[cell];
      this.mayEmpty[cell] = entity === FLOOR ? 1 : 0;
      this.letters[cell] = setOfCode(Glyph.code[entity]);
      this.occupant[cell] = this.letters[cell] === 0 ? FLOOR : entity;
    }
    this.round = BY_WALKING;
    for (const shield of shields) if (Position.cell[shield] !== OFF_GRID) this.stand(Position.cell[shield]);
    this.settle();
    this.round = BY_PUSHING;
    for (let cell = 0; cell < grid.length; cell++) if (this.letters[cell] !== 0) this.revisit(cell);
    this.settle();
    if (!followsBlasts && this.blasted.length > 0) {
      this.blasted.length = 0;
      for (let cell = 0; cell < grid.length; cell++)
        this.effort[cell] = Math.min(this.effort[cell], BY_BLASTING);
    }
    while (this.blasted.length > 0) {
      this.round = BY_BLASTING;
      while (this.blasted.length > 0) this.empty(this.blasted.pop()!);
      this.settle();
    }
    return this;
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

  maySpell({ cells, codes }: WordTarget): boolean {
    return cells.every((cell, index) =>
      codes[index] === ANY_SHIELD_CODE ? this.mayStand(cell) : this.letters[cell] & setOfCode(codes[index]),
    );
  }

  private settle(): void {
    const { pending } = this;
    while (this.head !== this.tail) {
      while (this.head !== this.tail) {
        const cell = pending[this.head];
        this.head = (this.head + 1) & (pending.length - 1);
        this.isPending[cell] = 0;
        if (this.mayStand(cell)) this.walkFrom(cell);
        if (this.letters[cell] !== 0 && this.round !== BY_WALKING) this.moveLetters(cell);
      }
      this.teleport();
      this.openGates();
    }
  }

  private revisit(cell: number): void {
    if (this.isPending[cell] !== 0) return;
    this.isPending[cell] = 1;
    this.pending[this.tail] = cell;
    this.tail = (this.tail + 1) & (this.pending.length - 1);
  }

  private revisitLettersBeside(cell: number): void {
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const next = cell + this.world.offsets[direction];
      if (this.letters[next] !== 0) this.revisit(next);
    }
  }

  private stand(cell: number): void {
    if (this.mayStand(cell)) return;
    this.effort[cell] = this.round;
    this.mayEmpty[cell] = 1;
    this.revisit(cell);
    if (this.round !== BY_WALKING) this.revisitLettersBeside(cell);
  }

  private empty(cell: number): void {
    if (this.mayEmpty[cell] !== 0) return;
    this.mayEmpty[cell] = 1;
    if (this.effortBeside(cell) !== NEVER) this.stand(cell);
    else this.revisitLettersBeside(cell);
  }

  private mayEnter(cell: number, axis: number): boolean {
    return this.mayEmpty[cell] !== 0 || (this.world.Filter.axes[this.world.grid[cell]] & axis) !== 0;
  }

  private walkFrom(cell: number): void {
    const { grid, offsets, Mask, MapPiece, WallSwitch } = this.world;
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const next = cell + offsets[direction];
      if (this.mayStand(next)) continue;
      const entity = grid[next];
      const isCollectable =
        (Mask.present[entity] | MapPiece.quarter[entity] | WallSwitch.present[entity]) !== 0;
      if (isCollectable || this.mayEnter(next, axisOf(direction))) this.stand(next);
    }
  }

  private moveLetters(cell: number): void {
    const here = this.letters[cell];
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const axis = axisOf(direction);
      const offset = this.world.offsets[direction];
      const ahead = cell + offset;
      const falling = here & GRAVITATING[direction];
      if (this.mayEnter(ahead, axis)) {
        const isPushed = this.mayStand(cell - offset);
        const pushed = isPushed ? flipped(here & PUSHABLE[axis], axis) : 0;
        const sliding = isPushed && this.mayEmpty[ahead] !== 0 ? here & SLIDING[axis] : 0;
        // A slide may end in a cell that is already queued, which sets the letter going.
        if ((falling | pushed | sliding) !== 0)
          this.carry(cell, ahead, falling | pushed | sliding, falling | sliding);
      }
      if (falling !== 0 && (this.letters[ahead] & STRIKABLE) !== 0 && this.isWatchingStrikes())
        this.strike(cell, ahead, falling, axis);
    }
  }

  private carry(from: number, to: number, letters: number, striking: number): void {
    const known = this.occupant[to];
    const occupant = known === FLOOR || known === this.occupant[from] ? this.occupant[from] : SEVERAL;
    this.empty(from);
    this.empty(to);
    const isNewThreat =
      this.isWatchingStrikes() && (occupant !== known || (striking & ~this.striking[to]) !== 0);
    if (!isNewThreat && (letters & ~this.letters[to]) === 0) return;
    this.occupant[to] = occupant;
    this.striking[to] |= striking;
    this.addLetters(to, letters);
  }

  private addLetters(cell: number, letters: number): void {
    this.letters[cell] |= letters;
    this.revisit(cell);
    if ((this.letters[cell] & STRIKABLE) !== 0 && this.isWatchingStrikes()) this.revisitLettersBeside(cell);
  }

  private isWatchingStrikes(): boolean {
    return this.followsBlasts || this.blasted.length === 0;
  }

  private strike(cell: number, ahead: number, falling: number, axis: number): void {
    if ((this.striking[cell] & falling) === 0 && this.mayEmpty[ahead] === 0) return;
    if (this.occupant[cell] !== SEVERAL && this.occupant[cell] === this.occupant[ahead]) return;
    const struck = this.letters[ahead];
    if ((flipped(struck, axis) & ~struck) !== 0) this.addLetters(ahead, flipped(struck, axis));
    if ((struck & EXPLODING[HORIZONTAL]) !== 0) this.explode(cell, ahead, 1);
    if ((struck & EXPLODING[VERTICAL]) !== 0) this.explode(cell, ahead, this.world.width);
  }

  private explode(detonator: number, bomb: number, offset: number): void {
    this.blast(detonator);
    this.blast(bomb);
    this.blast(bomb - offset);
    this.blast(bomb + offset);
  }

  private blast(cell: number): void {
    if (this.mayEmpty[cell] === 0 && !isOnBorder(this.world, cell)) this.blasted.push(cell);
  }

  private teleport(): void {
    const { teleports, Position, offsets } = this.world;
    for (let index = 0; index < teleports.length; index++) {
      const from = Position.cell[teleports[index]];
      const to = Position.cell[teleports[1 - index]];
      if (from === OFF_GRID || to === OFF_GRID || this.effortBeside(from) === NEVER) continue;
      for (let direction = LEFT; direction <= DOWN; direction++) {
        if (this.mayEmpty[to + offsets[direction]] !== 0) this.stand(to + offsets[direction]);
      }
    }
  }

  private openGates(): void {
    const { world } = this;
    world.words.forEach((word, index) => {
      if (!isSolved(world, index) && this.maySpell(word)) for (const gate of word.gates) this.empty(gate);
    });
  }
}
