import { isOnBorder } from '../../maze/board';
import { across, axisOf, BOTH_AXES, HORIZONTAL } from '../../maze/directions';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../maze/world';
import { FAR } from '../distances';
import type { Context } from './context';

export const offsetOf = ({ width }: MazeWorld, axis: number): number => (axis === HORIZONTAL ? 1 : width);

/** From each cell, a guess of the pushes that bring a gravitating letter to `end` without crossing `barred`. */
export class Route {
  readonly pushes: Int32Array;
  private readonly next: Int32Array;

  /** It takes the maze as it now stands, but may go through any wall that some search has cleared. */
  constructor({ state, archive, weights }: Context, gravity: number, end: number, barred = OFF_GRID) {
    const { grid, offsets, Wall, Filter } = state.world;
    const [fall, axis] = [offsets[gravity], axisOf(gravity)];
    const side = offsetOf(state.world, across(axis));
    const toll = (cell: number, axes: number): number => {
      if (cell === barred) return FAR;
      if (Wall.present[grid[cell]] !== 0) return archive.timesCleared(cell) > 0 ? weights.forOpening : FAR;
      return (Filter.axes[grid[cell]] & axes) !== 0 ? 0 : 1;
    };
    const pushes = (this.pushes = new Int32Array(grid.length).fill(FAR));
    this.next = new Int32Array(grid.length);
    const queue = toll(end, axis) < FAR ? [end] : [];
    const offer = (from: number, to: number, cost: number): void => {
      if (pushes[to] + cost >= pushes[from] || toll(from, axis) === FAR) return;
      pushes[from] = pushes[to] + cost;
      this.next[from] = to;
      queue.push(from);
    };
    pushes[end] = 0;
    for (const cell of queue) {
      offer(cell - fall, cell, toll(cell, axis));
      for (const step of [side, -side]) {
        const from = cell + step;
        if (isOnBorder(state.world, from)) continue;
        const support = grid[from + fall] === FLOOR ? weights.forSupport : 0;
        offer(from, cell, 1 + toll(cell, across(axis)) + toll(from + step, BOTH_AXES) + support);
      }
    }
  }

  cellsFrom(start: number): number[] {
    const cells = [];
    for (let cell = start; cell > 0; cell = this.next[cell]) cells.push(cell);
    return cells;
  }
}

/** The way to a cell from which a letter with this gravity runs into `site`. */
export function routeInto(context: Context, gravity: number, site: number): Route {
  return new Route(context, gravity, site - context.state.world.offsets[gravity], site);
}

/** A subgoal: to clear `wall`, by bringing one bomb to `site` and running one detonator into it. */
export class Blast {
  private bombRoute!: Route;
  private detonatorRoute!: Route;

  constructor(
    private readonly context: Context,
    readonly wall: number,
    readonly site: number,
    readonly bomb: number,
    readonly detonator: number,
  ) {}

  /** Finds both routes afresh, for the maze as it now stands. */
  survey(): this {
    const { context, site } = this;
    const { Gravitates } = context.state.world;
    this.bombRoute = new Route(context, Gravitates.direction[this.bomb], site);
    this.detonatorRoute = routeInto(context, Gravitates.direction[this.detonator], site);
    return this;
  }

  /** The cells along both routes. */
  get cells(): number[] {
    const { cell } = this.context.state.world.Position;
    return [
      ...this.bombRoute.cellsFrom(cell[this.bomb]),
      ...this.detonatorRoute.cellsFrom(cell[this.detonator]),
    ];
  }

  /** 0 once the wall has gone, and `FAR` or more if the bomb or the detonator is lost. */
  pushesLeft(): number {
    const { grid, offsets, Wall, Position, Gravitates } = this.context.state.world;
    if (Wall.present[grid[this.wall]] === 0) return 0;
    const bombCell = Position.cell[this.bomb];
    const detonatorCell = Position.cell[this.detonator];
    if (bombCell === OFF_GRID || detonatorCell === OFF_GRID) return FAR;
    const isSupported = grid[this.site + offsets[Gravitates.direction[this.bomb]]] !== FLOOR;
    return (
      this.bombRoute.pushes[bombCell] + this.detonatorRoute.pushes[detonatorCell] + (isSupported ? 1 : 2)
    );
  }
}
