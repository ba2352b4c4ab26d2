import { remove } from '../../../maze/board';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import type { Possibilities } from '../../possibilities';

export const besideOf = ({ width }: MazeWorld, cell: number): number[] => [
  cell - 1,
  cell + 1,
  cell - width,
  cell + width,
];

/**
 * A maze cut down to a region. The outside falls into parts, in each of which a shield is taken to go where it likes,
 * and so is known only by the part's doors.
 */
export class Cut {
  /** For each cell outside in which a shield may stand, the doors of its part. */
  readonly doors: (readonly number[] | undefined)[];
  /** Where each living shield begins. */
  readonly starts: number[];
  readonly hasTeleport: boolean;
  /** Equal for two cuts that a search cannot tell apart. */
  readonly shape: string;

  constructor(
    private readonly world: MazeWorld,
    readonly inside: Uint8Array,
    private readonly survey: Possibilities,
    /** The gates inside that other words may open at any time. */
    readonly gates: readonly number[],
  ) {
    const { grid, Position } = world;
    const ends = world.teleports.map((teleport) => Position.cell[teleport]).filter((end) => end !== OFF_GRID);
    const landings =
      ends.length < 2 ? [] : ends.filter((end) => !inside[end]).flatMap((end) => besideOf(world, end));
    const isDoor = new Uint8Array(grid.length);
    this.hasTeleport = ends.some((end) => inside[end]);
    if (this.hasTeleport) for (const cell of landings) isDoor[cell] = 1;
    const shape: unknown[] = [];
    for (let cell = 0; cell < grid.length; cell++) {
      if (!inside[cell]) continue;
      shape.push(cell);
      for (const next of besideOf(world, cell)) {
        isDoor[next] = 1;
        shape.push(inside[next] || survey.mayEmpty[next]);
      }
    }

    this.doors = new Array<number[] | undefined>(grid.length).fill(undefined);
    // A shield lands on the first floor beside a teleport, which in the cut maze may be a cell that it never really gets to.
    const mayStand = (cell: number): boolean =>
      survey.mayStand(cell) || (survey.mayEmpty[cell] === 1 && this.hasTeleport && landings.includes(cell));
    const isUnvisited = (cell: number): boolean => inside[cell] === 0 && !this.doors[cell] && mayStand(cell);
    for (let first = 0; first < grid.length; first++) {
      if (!isUnvisited(first)) continue;
      const doors: number[] = [];
      for (const open = [first]; open.length > 0;) {
        const cell = open.pop()!;
        if (!isUnvisited(cell)) continue;
        this.doors[cell] = doors;
        if (isDoor[cell]) doors.push(cell);
        open.push(...besideOf(world, cell), ...(landings.includes(cell) ? landings : []));
      }
      // A part that is cut off still needs a cell to hold its shield.
      if (doors.length === 0) doors.push(first);
      else shape.push(`(${doors.sort().join()})`);
    }
    const shields = [...world.shields]
      .map((shield) => Position.cell[shield])
      .filter((cell) => cell !== OFF_GRID);
    this.starts = shields.map((cell) => this.standIn(cell));
    this.shape = [shape, this.starts, gates].join(';');
  }

  /** The cell that stands for a cell in a search: itself, or a door of its part. */
  standIn(cell: number): number {
    return this.doors[cell]?.[0] ?? cell;
  }

  /** Takes the shields off the grid, and all outside that may ever go, but for a teleport, which may also stay. */
  apply(): void {
    const { world, inside, survey } = this;
    world.grid.forEach((entity, cell) => {
      const mayGo = !inside[cell] && survey.mayEmpty[cell] && !world.Teleport.present[entity];
      if (entity !== FLOOR && (mayGo || world.Shield.number[entity])) remove(world, entity, 'dissolved');
    });
  }
}
