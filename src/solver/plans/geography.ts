import { isOnBorder } from '../../maze/board';
import { DIRECTIONS } from '../../maze/directions';
import { OFF_GRID, type MazeWorld } from '../../maze/world';

const FARTHEST = 255;
const CACHE_BYTES = 16 * 2 ** 20;

/** A room has at least the first number of cells, and is looked for among at most the second. */
const [LEAST_ROOM, MOST_ROOM] = [12, 50];

/** True for a gap between two walls that leads from one room to another, with no short way round. */
function isDoor({ grid, width, offsets, Wall }: MazeWorld, door: number): boolean {
  const isWall = (cell: number): boolean => Wall.present[grid[cell]] !== 0;
  const across = [1, width].find((offset) => isWall(door - offset) && isWall(door + offset));
  if (!across) return false;
  const along = width + 1 - across;
  return [along, -along].every((side) => {
    const room = new Set(isWall(door + side) ? [] : [door + side]);
    for (const cell of room) {
      if (room.size >= MOST_ROOM) break;
      for (const offset of offsets)
        if (cell + offset !== door && !isWall(cell + offset)) room.add(cell + offset);
    }
    return room.size >= LEAST_ROOM && !room.has(door - side);
  });
}

/** Distances in which a cell counts for 1, but a door and a wall for more, so that a room is close-knit. */
export class Geography {
  private readonly costs: Uint8Array;
  private readonly teleports: number[];
  private tables: (Uint8Array | undefined)[] = [];
  private bytes = Infinity;

  constructor(
    private readonly world: MazeWorld,
    wallDistance: number,
    doorDistance: number,
  ) {
    const { grid, Wall, Position } = world;
    this.costs = Uint8Array.from(grid, (entity, cell) => {
      if (isOnBorder(world, cell)) return FARTHEST;
      return Wall.present[entity] !== 0
        ? wallDistance
        : doorDistance > 1 && isDoor(world, cell)
          ? doorDistance
          : 1;
    });
    this.teleports = world.teleports
      .map((entity) => Position.cell[entity])
      .filter((cell) => cell !== OFF_GRID);
  }

  from(centre: number): Uint8Array {
    return this.tables[centre] ?? this.measure(centre);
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
    if (this.bytes > CACHE_BYTES) [this.tables, this.bytes] = [new Array(costs.length), 0];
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
          const next = cell + this.world.offsets[direction];
          offer(next, distance + costs[next]);
        }
        if (teleports.includes(cell)) for (const other of teleports) offer(other, distance + 1);
      }
    }
    this.bytes += distances.length;
    return (this.tables[centre] = distances);
  }
}
