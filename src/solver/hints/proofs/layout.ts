import { remove } from '../../../maze/board';
import { write } from '../../../maze/journal';
import { kindOfCode } from '../../../maze/objects';
import { OFF_GRID, type MazeWorld } from '../../../maze/world';
import { scramble } from '../../hash';

const CODE_BITS = 16;

export function put(world: MazeWorld, entity: number, cell: number): void {
  write(world, cell, entity);
  write(world, world.Position.base + entity, cell);
}

/** Where a search's objects are: its pieces, and then whatever else they have changed, such as a wall. */
export class Layout {
  readonly objects: number[] = [];
  /** The cell that each began in. */
  readonly homes: number[] = [];
  /** 1 for each of them, by entity. */
  readonly has: Uint8Array;
  /** A 64-bit hash, in which like objects are interchangeable and one that has not changed counts for nothing. */
  low = 0;
  high = 0;
  private readonly firstCells: Int32Array;
  private readonly firstCodes: Int32Array;

  constructor(
    private readonly world: MazeWorld,
    pieces: readonly number[],
  ) {
    this.firstCells = world.Position.cell.slice();
    this.firstCodes = world.Glyph.code.slice();
    this.has = new Uint8Array(this.firstCells.length);
    for (const piece of pieces) this.add(piece);
  }

  add(entity: number): void {
    this.has[entity] = 1;
    this.objects.push(entity);
    this.homes.push(this.firstCells[entity]);
  }

  hash(): void {
    const { objects, firstCells, firstCodes } = this;
    const { Position, Glyph } = this.world;
    this.low = this.high = 0;
    for (let index = 0; index < objects.length; index++) {
      const entity = objects[index];
      const cell = Position.cell[entity];
      if (cell === firstCells[entity] && Glyph.code[entity] === firstCodes[entity]) continue;
      this.count(firstCells[entity], firstCodes[entity], -1);
      if (cell !== OFF_GRID) this.count(cell, Glyph.code[entity], 1);
    }
  }

  /** Adds a glyph in a cell to the hash, or takes it away. */
  count(cell: number, code: number, sign: 1 | -1): void {
    const fact = (cell << CODE_BITS) | code;
    this.low = (this.low + sign * scramble(fact)) | 0;
    this.high = (this.high + sign * scramble(~fact)) | 0;
  }

  save(data: Int32Array, first: number): void {
    const { objects } = this;
    const { Position, Glyph } = this.world;
    for (let index = 0; index < objects.length; index++)
      data[first + index] = (Position.cell[objects[index]] << CODE_BITS) | Glyph.code[objects[index]];
  }

  /** The objects must be as they began. `count` is how many there were when it was saved. */
  restore(data: Int32Array, first: number, count: number): void {
    const { world, objects, homes } = this;
    for (let index = 0; index < count; index++)
      if (data[first + index] >> CODE_BITS !== homes[index]) remove(world, objects[index], 'dissolved');
    for (let index = 0; index < count; index++) {
      const entity = objects[index];
      const cell = data[first + index] >> CODE_BITS;
      const code = data[first + index] - (cell << CODE_BITS);
      if (cell !== homes[index] && cell !== OFF_GRID) put(world, entity, cell);
      if (code === this.firstCodes[entity]) continue;
      write(world, world.Glyph.base + entity, code);
      write(world, world.Pushable.base + entity, kindOfCode(code)!.pushable!);
    }
  }
}
