import { across, axisOf, DOWN, LEFT, RIGHT, UP } from '../../maze/directions';
import { landingCell } from '../../maze/systems/shield';
import { FLOOR, OFF_GRID } from '../../maze/world';
import type { AbstractState } from './abstract-state';
import { lowestBit } from './bitboards';
import { cellOfMacro, directionOfMacro, macroOf } from './macros';

/** Lists the macro moves of a position. The engine may still refuse some. */
export class Successors {
  readonly macros: Int32Array;
  count = 0;

  constructor(private readonly state: AbstractState) {
    this.macros = new Int32Array(8 * state.world.grid.length);
  }

  /** `allowed` is a board of the cells to step from. A pinned shield may always step. */
  list(allowed: Int32Array): void {
    const { state } = this;
    const { bits, open, walls, stride, size } = state;
    const [one, other] = [state.area(0), state.area(1)];
    this.count = 0;
    for (let word = stride; word < size - stride; word++) {
      const from = (bits[one + word] | bits[other + word]) & bits[open + word] & allowed[word];
      if (from === 0) continue;
      const dull = bits[open + word] | bits[walls + word];
      this.addAll(
        word,
        LEFT,
        from & ~((dull << 1) | ((bits[open + word - 1] | bits[walls + word - 1]) >>> 31)),
      );
      this.addAll(
        word,
        RIGHT,
        from & ~((dull >>> 1) | ((bits[open + word + 1] | bits[walls + word + 1]) << 31)),
      );
      this.addAll(word, UP, from & ~(bits[open + word - stride] | bits[walls + word - stride]));
      this.addAll(word, DOWN, from & ~(bits[open + word + stride] | bits[walls + word + stride]));
    }
    for (let shield = 0; shield < 2; shield++) {
      const cell = state.cellOf(shield);
      for (let direction = LEFT; cell !== OFF_GRID && direction <= DOWN; direction++)
        this.add(cell, direction);
    }
  }

  /** Adds each listed move again with the other shield where it would stop a slide, hold a letter or change a landing. */
  addHelped(): void {
    const { state } = this;
    const { world } = state;
    const { grid, offsets } = world;
    const isFree = (shield: number): boolean =>
      state.areaSize(shield) > 0 && state.cellOf(shield) === OFF_GRID;
    if (!isFree(0) && !isFree(1)) return;
    for (let index = this.count - 1; index >= 0; index--) {
      const macro = this.macros[index];
      const axis = axisOf(directionOfMacro(macro));
      const offset = offsets[directionOfMacro(macro)];
      const target = grid[cellOfMacro(macro) + offset];
      let cell = cellOfMacro(macro) + 2 * offset;
      if (world.Teleport.present[target] !== 0) this.addHelp(macro, landingCell(world, target));
      const slides = (world.HardPush.axes[target] & axis) !== 0;
      if (!slides && (world.Pushable.axes[target] & axis) === 0) continue;
      for (; slides && grid[cell] === FLOOR && grid[cell + offset] === FLOOR; cell += offset)
        this.addHelp(macro, cell + offset);
      const gravity = world.Gravitates.direction[target];
      if (gravity !== 0) this.addHelp(macro, cell + offsets[gravity]);
    }
  }

  private addHelp(macro: number, cell: number): void {
    if (
      cell > 0 &&
      cell !== cellOfMacro(macro) &&
      this.state.has(this.state.open, cell) &&
      this.count < this.macros.length
    )
      this.macros[this.count++] = macro | macroOf(0, 0, cell);
  }

  private addAll(word: number, direction: number, cells: number): void {
    for (let rest = cells; rest !== 0; rest &= rest - 1)
      this.add(this.state.firstCell[word] + lowestBit(rest), direction);
  }

  /** Passes over the commonest refusals, which is quicker than asking the engine. */
  private add(cell: number, direction: number): void {
    const { grid, offsets, Filter, Pushable, HardPush, Wall } = this.state.world;
    const axis = axisOf(direction);
    const target = grid[cell + offsets[direction]];
    const pushes = Pushable.axes[target] | HardPush.axes[target];
    const isRefused =
      pushes !== 0
        ? (pushes & axis & Filter.axes[grid[cell + 2 * offsets[direction]]]) === 0
        : Filter.axes[target] === across(axis) || Wall.present[target] !== 0;
    if (!isRefused) this.macros[this.count++] = macroOf(cell, direction);
  }
}
