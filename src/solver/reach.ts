import { isOnBorder } from '../maze/board';
import { axisOf, DOWN, HORIZONTAL, LEFT, VERTICAL } from '../maze/directions';
import { ANY_SHIELD } from '../maze/maze';
import { isSolved } from '../maze/status';
import { FLOOR, OFF_GRID, type WordTarget } from '../maze/world';
import { EXPLODING, flipped, GRAVITATING, PUSHABLE, setOfCode, SLIDING, STRIKABLE } from './letter-sets';
import { BY_BLASTING, BY_PUSHING, BY_WALKING, NEVER, Possibilities, SEVERAL } from './possibilities';

const ANY_SHIELD_CODE = ANY_SHIELD.charCodeAt(0);

/**
 * Everything that might ever happen from a position, if nothing that has once been possible stopped being so.
 * An over-approximation: what it rules out cannot happen.
 */
export class Reach extends Possibilities {
  private readonly blasted: number[] = [];
  private followsBlasts = true;

  /**
   * Works it out for the world's present position. Following blasts through is slow: without `followsBlasts`,
   * if there can be one at all, it is taken to open every cell, and only `effort` is of use. `starts` are
   * further cells in which a shield is taken to stand.
   */
  survey(followsBlasts = true, starts: readonly number[] = []): this {
    const { grid, Position, shields } = this.world;
    this.followsBlasts = followsBlasts;
    this.reset();
    for (const shield of shields) if (Position.cell[shield] !== OFF_GRID) this.stand(Position.cell[shield]);
    for (const cell of starts) this.stand(cell);
    this.settle();
    this.round = BY_PUSHING;
    for (let cell = 0; cell < grid.length; cell++) if (this.letters[cell] !== 0) this.revisit(cell);
    this.settle();
    if (!followsBlasts && this.blasted.length > 0) {
      this.blasted.length = 0;
      for (let cell = 0; cell < grid.length; cell++)
        this.effort[cell] = Math.min(this.effort[cell], BY_BLASTING);
    }
    this.followBlasts();
    return this;
  }

  maySpell({ cells, codes }: WordTarget): boolean {
    return cells.every((cell, index) =>
      codes[index] === ANY_SHIELD_CODE ? this.mayStand(cell) : this.letters[cell] & setOfCode(codes[index]),
    );
  }

  protected followBlasts(): void {
    while (this.blasted.length > 0) {
      this.round = BY_BLASTING;
      while (this.blasted.length > 0) this.empty(this.blasted.pop()!);
      this.settle();
    }
  }

  protected settle(): void {
    while (this.hasPending()) {
      while (this.hasPending()) {
        const cell = this.takePending();
        if (this.mayStand(cell)) this.walkFrom(cell);
        if (this.letters[cell] !== 0 && this.round !== BY_WALKING) this.moveLetters(cell);
      }
      this.teleport();
      this.openGates();
    }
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

  protected carry(from: number, to: number, letters: number, striking: number): void {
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

  protected addLetters(cell: number, letters: number): void {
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

  protected explode(detonator: number, bomb: number, offset: number): void {
    this.blast(detonator);
    this.blast(bomb);
    this.blast(bomb - offset);
    this.blast(bomb + offset);
  }

  protected blast(cell: number): void {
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
