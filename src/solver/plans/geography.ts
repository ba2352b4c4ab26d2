import { isOnBorder } from '../../maze/board';
import { DIRECTIONS } from '../../maze/directions';
import { OFF_GRID } from '../../maze/world';
import type { AbstractState } from './abstract-state';
import type { Weights } from './weights';

const FARTHEST = 255;
const NEAR = 3;
const CACHE_BYTES = 16 * 2 ** 20;

/** Distances that make a room close-knit and its neighbours far: a doorway counts for more, and a wall for much more. */
export class Geography {
  private readonly costs: Uint8Array;
  private readonly teleports: number[];
  private tables: (Uint8Array | undefined)[] = [];
  private boards: (Int32Array | undefined)[] = [];
  private bytes = Infinity;

  constructor(
    private readonly state: AbstractState,
    weights: Weights,
  ) {
    const { world } = state;
    const { grid, width, Wall, Position } = world;
    const isWall = (cell: number): boolean => Wall.present[grid[cell]] !== 0;
    this.costs = Uint8Array.from(grid, (_, cell) => {
      if (isOnBorder(world, cell)) return FARTHEST;
      if (isWall(cell)) return weights.wallDistance;
      const isDoorway =
        (isWall(cell - 1) && isWall(cell + 1)) || (isWall(cell - width) && isWall(cell + width));
      return isDoorway ? weights.doorwayDistance : 1;
    });
    this.teleports = world.teleports
      .map((entity) => Position.cell[entity])
      .filter((cell) => cell !== OFF_GRID);
  }

  from(centre: number): Uint8Array {
    return this.tables[centre] ?? this.measure(centre);
  }

  /** A board of the cells that are `NEAR`. */
  around(centre: number): Int32Array {
    if (this.boards[centre]) return this.boards[centre];
    const { size, wordOf, bitOf } = this.state;
    const board = new Int32Array(size);
    this.from(centre).forEach(
      (distance, cell) => (board[wordOf[cell]] |= distance <= NEAR ? bitOf[cell] : 0),
    );
    return (this.boards[centre] = board);
  }

  fromNearest(centres: readonly number[]): Uint8Array {
    const distances = new Uint8Array(this.costs.length).fill(FARTHEST);
    for (const centre of centres) {
      const table = this.from(centre);
      for (let cell = 0; cell < table.length; cell++)
        if (table[cell] < distances[cell]) distances[cell] = table[cell];
    }
    return distances;
  }

  private measure(centre: number): Uint8Array {
    const { costs, teleports } = this;
    if (this.bytes > CACHE_BYTES)
      [this.tables, this.boards, this.bytes] = [new Array(costs.length), new Array(costs.length), 0];
    const distances = new Uint8Array(costs.length).fill(FARTHEST);
    const byDistance: number[][] = [];
    const offer = (cell: number, distance: number): void => {
      if (!(distance < distances[cell])) return;
      distances[cell] = distance;
      (byDistance[distance] ??= []).push(cell);
    };
    offer(centre, 0);
    for (let distance = 0; distance < byDistance.length; distance++) {
      for (const cell of byDistance[distance] ?? []) {
        for (const direction of DIRECTIONS) {
          const next = cell + this.state.world.offsets[direction];
          offer(next, distance + costs[next]);
        }
        if (teleports.includes(cell)) for (const other of teleports) offer(other, distance + 1);
      }
    }
    this.bytes += distances.length;
    return (this.tables[centre] = distances);
  }
}
