import { axisOf, DOWN, LEFT } from '../../maze/directions';
import { OFF_GRID } from '../../maze/world';
import type { AbstractState } from './abstract-state';
import { lowestBit } from './bitboards';

const EMPTIED = 1;
const REACHED = 2;

/**
 * Where a shield could get to without a blast, if each letter that can move simply vanished. It is many times quicker
 * than `Reach`, and proves nothing: it only steers the planner away from walling a goal in with frozen letters.
 */
export class Clearance {
  private readonly cells: Uint8Array;
  private readonly pending: number[] = [];

  constructor(private readonly state: AbstractState) {
    this.cells = new Uint8Array(state.world.grid.length);
  }

  survey(): void {
    const { state, cells, pending } = this;
    const { bits, stride, open, walls, world } = state;
    const { teleports, Position, offsets } = world;
    cells.fill(0);
    for (let word = stride; word < state.size - stride; word++) {
      const area = bits[state.area(0) + word] | bits[state.area(1) + word];
      const dull = (at: number): number => bits[open + at] | bits[walls + at];
      const inner =
        bits[open + word] & (dull(word) << 1) & (dull(word) >> 1) & dull(word - stride) & dull(word + stride);
      for (let rest = area; rest !== 0; rest &= rest - 1) {
        const cell = state.firstCell[word] + lowestBit(rest);
        cells[cell] = EMPTIED | REACHED;
        if ((rest & -rest & inner) === 0) pending.push(cell);
      }
    }
    for (const word of world.words) for (const gate of word.gates) this.empty(gate);
    while (pending.length > 0) {
      while (pending.length > 0) this.stepFrom(pending.pop()!);
      teleports.forEach((teleport, index) => {
        const [from, to] = [Position.cell[teleport], Position.cell[teleports[1 - index]]];
        if (from === OFF_GRID || to === OFF_GRID || !this.touches(from)) return;
        for (const offset of offsets)
          if (this.isOpen(to + offset, 3) && !this.reaches(to + offset)) this.reach(to + offset);
      });
    }
  }

  reaches(cell: number): boolean {
    return this.cells[cell] >= REACHED;
  }

  touches(cell: number): boolean {
    const { width } = this.state.world;
    return (
      this.reaches(cell - 1) ||
      this.reaches(cell + 1) ||
      this.reaches(cell - width) ||
      this.reaches(cell + width)
    );
  }

  private stepFrom(cell: number): void {
    const { grid, offsets, Wall, Pushable, HardPush, Mask, MapPiece, WallSwitch } = this.state.world;
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const next = cell + offsets[direction];
      const entity = grid[next];
      if (this.cells[next] >= REACHED || Wall.present[entity] !== 0) continue;
      const axis = axisOf(direction);
      if (
        this.isOpen(next, axis) ||
        (Mask.present[entity] | MapPiece.quarter[entity] | WallSwitch.present[entity]) !== 0 ||
        (((Pushable.axes[entity] | HardPush.axes[entity]) & axis) !== 0 &&
          this.isOpen(next + offsets[direction], axis))
      )
        this.reach(next);
    }
  }

  private isOpen(cell: number, axis: number): boolean {
    const { grid, Filter } = this.state.world;
    return this.cells[cell] !== 0 || (Filter.axes[grid[cell]] & axis) !== 0;
  }

  private reach(cell: number): void {
    if (this.state.world.grid[cell] !== 0 || !this.state.has(this.state.open, cell)) this.empty(cell);
    this.cells[cell] = EMPTIED | REACHED;
    this.pending.push(cell);
  }

  /** What leans on the cell goes too, and a letter beside it may now be pushed in. */
  private empty(cell: number): void {
    const { cells } = this;
    const { grid, offsets, Gravitates } = this.state.world;
    if (cells[cell] !== 0) return;
    cells[cell] = EMPTIED;
    for (let direction = LEFT; direction <= DOWN; direction++) {
      const back = cell - offsets[direction];
      if (cells[back] >= REACHED) this.pending.push(back);
      else if (Gravitates.direction[grid[back]] === direction) this.empty(back);
      else if (cells[back - offsets[direction]] >= REACHED) this.pending.push(back - offsets[direction]);
    }
  }
}
