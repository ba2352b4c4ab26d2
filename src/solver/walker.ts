import { isOpen } from '../maze/board';
import { axisOf, DOWN, LEFT, RIGHT, UP, type Direction } from '../maze/directions';
import { writeWalk } from '../maze/journal';
import { ANY_SHIELD } from '../maze/maze';
import { stepOf } from '../maze/moves';
import { FLOOR, type MazeWorld } from '../maze/world';

// A walk is a run of steps over bare floor that changes nothing else. An act is any other step: it is a
// number that holds the cell to walk to and the direction to step in from there.

export const actOf = (cell: number, direction: number): number => (cell << 3) | direction;
export const cellOfAct = (act: number): number => act >> 3;
export const directionOfAct = (act: number): Direction => (act & 7) as Direction;

export const NOWHERE = -1;

/** The cells in which a word wants a shield. */
export function meetingCells({ words }: MazeWorld): number[] {
  const code = ANY_SHIELD.charCodeAt(0);
  return words.flatMap(({ cells, codes }) => cells.filter((_, index) => codes[index] === code));
}

/** Finds where a shield can walk, and the acts that it can try from there. */
export class Walker {
  /** The cells reached, nearest first. */
  readonly cells: Int32Array;
  cellCount = 0;
  /** The acts to try, nearest first. The engine may still refuse some. */
  readonly acts: Int32Array;
  actCount = 0;
  private readonly distances: Int32Array;
  private readonly arrivals: Uint8Array;
  readonly isStop: Uint8Array;
  private shield = FLOOR;

  /** Stepping into one of `stops` counts as an act. */
  constructor(
    private readonly world: MazeWorld,
    stops: readonly number[] = [],
  ) {
    const size = world.grid.length;
    this.cells = new Int32Array(size);
    this.acts = new Int32Array(4 * size);
    this.distances = new Int32Array(size).fill(NOWHERE);
    this.arrivals = new Uint8Array(size);
    this.isStop = new Uint8Array(size);
    for (const cell of [...meetingCells(world), ...stops]) this.isStop[cell] = 1;
  }

  /** Walks a shield everywhere, or until it finds `target`. Without `mayWalk`, every step is an act. */
  flood(shield: number, target = NOWHERE, mayWalk = true): void {
    const { cells, distances } = this;
    const { grid, width } = this.world;
    const gravity = this.world.Gravitates.direction;
    for (let index = 0; index < this.cellCount; index++) distances[cells[index]] = NOWHERE;
    this.shield = shield;
    this.actCount = 0;
    this.cellCount = 1;
    cells[0] = this.world.Position.cell[shield];
    distances[cells[0]] = 0;
    for (let index = 0; index < this.cellCount; index++) {
      const cell = cells[index];
      if (cell === target) return;
      const left = grid[cell - 1];
      const right = grid[cell + 1];
      const above = grid[cell - width];
      const below = grid[cell + width];
      // Leaving the cell in front of a gravitating letter wakes it.
      const isQuiet =
        mayWalk &&
        gravity[left] !== RIGHT &&
        gravity[right] !== LEFT &&
        gravity[above] !== DOWN &&
        gravity[below] !== UP;
      this.look(cell, LEFT, cell - 1, left, isQuiet);
      this.look(cell, RIGHT, cell + 1, right, isQuiet);
      this.look(cell, UP, cell - width, above, isQuiet);
      this.look(cell, DOWN, cell + width, below, isQuiet);
    }
  }

  /** The length of the walk to a cell, or `NOWHERE`. */
  distanceTo(cell: number): number {
    return this.distances[cell];
  }

  /** Spares the engine the commonest refusals: a letter that does not move that way, or has no room. */
  isBlocked(act: number): boolean {
    const { world } = this;
    const direction = directionOfAct(act);
    const cell = cellOfAct(act) + world.offsets[direction];
    const axes = world.Pushable.axes[world.grid[cell]] | world.HardPush.axes[world.grid[cell]];
    if (axes === 0) return false;
    const beyond = cell + world.offsets[direction];
    if ((axes & axisOf(direction)) === 0) return true;
    return !isOpen(world, beyond, direction) && world.grid[beyond] !== this.shield;
  }

  /** Takes the shield to a cell of the last flood in one go, and counts the moves. */
  walkTo(cell: number): void {
    const { world } = this;
    const distance = this.distances[cell];
    if (distance === 0) return;
    writeWalk(world, this.shield, world.Position.cell[this.shield], cell, distance);
  }

  /** True if the walk to `target` goes through `cell`. */
  passes(target: number, cell: number): boolean {
    let on = target;
    while (this.distances[on] > Math.max(this.distances[cell], 0))
      on -= this.world.offsets[this.arrivals[on]];
    return on === cell;
  }

  movesTo(target: number): string {
    let moves = '';
    for (let cell = target; this.distances[cell] > 0; cell -= this.world.offsets[this.arrivals[cell]]) {
      moves = stepOf(this.arrivals[cell] as Direction) + moves;
    }
    return moves;
  }

  private look(cell: number, direction: number, next: number, entity: number, isQuiet: boolean): void {
    if (isQuiet && (entity === FLOOR ? this.isStop[next] === 0 : entity === this.shield)) {
      if (this.distances[next] !== NOWHERE) return;
      this.distances[next] = this.distances[cell] + 1;
      this.arrivals[next] = direction;
      this.cells[this.cellCount++] = next;
    } else if (this.world.Wall.present[entity] === 0) {
      this.acts[this.actCount++] = actOf(cell, direction);
    }
  }
}
