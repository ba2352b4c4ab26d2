import { landingCell } from '../../maze/systems/shield';
import { OFF_GRID, type MazeWorld } from '../../maze/world';
import { distancesTo } from '../distances';
import { cellOfAction, directionOfAction, shieldOfAction } from './actions';
import type { Rewrite } from './rewrites';

const CACHE_CELLS = 8_000_000;

/** Guesses a plan's length far faster than playing it would, by walking round walls and through all else. */
export class WalkGuess {
  private readonly isOpen: Uint8Array;
  /** By cell: where a shield that steps into it ends up. */
  private readonly arrivals: Int32Array;
  private readonly tables: (Int32Array | undefined)[];
  private tablesLeft: number;

  /** It takes the walls from the world's present position, which should be the end of the plan. */
  constructor(private readonly world: MazeWorld) {
    const { grid, Wall, Teleport } = world;
    this.isOpen = Uint8Array.from(grid, (entity) => 1 - Wall.present[entity]);
    this.arrivals = grid.map((entity, cell) => {
      const landing = Teleport.present[entity] === 0 ? OFF_GRID : landingCell(world, entity);
      return landing === OFF_GRID ? cell : landing;
    });
    this.tables = Array.from(grid, () => undefined);
    this.tablesLeft = CACHE_CELLS / grid.length;
  }

  /** What a rewrite would change the guess by. `starts` holds both shields' cells before each action. */
  change(plan: readonly number[], { from, to, actions }: Rewrite, starts: readonly number[]): number {
    return this.length(plan, from, to, actions, starts) - this.length(plan, from, from, [], starts, to);
  }

  /** The moves for `actions`, then for the plan from `resume` until each shield has acted after `to`. */
  private length(
    plan: readonly number[],
    from: number,
    resume: number,
    actions: readonly number[],
    starts: readonly number[],
    to = resume,
  ): number {
    let first = starts[2 * from];
    let second = starts[2 * from + 1];
    let active = from > 0 ? shieldOfAction(plan[from - 1]) : 0;
    let moves = 0;
    let rejoined = 0;
    for (let index = resume - actions.length; index < plan.length && rejoined !== 3; index++) {
      const action = index < resume ? actions[index - resume + actions.length] : plan[index];
      const shield = shieldOfAction(action);
      if (index >= to && (rejoined & shield) !== 0) continue;
      if (index >= to) rejoined |= shield;
      const cell = cellOfAction(action);
      moves += this.distance(shield === 1 ? first : second, cell) + (shield === active || index > to ? 1 : 2);
      const arrival = this.arrivals[cell + this.world.offsets[directionOfAction(action)]];
      if (shield === 1) first = arrival;
      else second = arrival;
      active = shield;
    }
    return moves;
  }

  private distance(from: number, to: number): number {
    const { world, isOpen } = this;
    if (from === OFF_GRID || isOpen[to] === 0) return isOpen.length;
    if (!this.tables[to] && this.tablesLeft-- > 0) {
      this.tables[to] = distancesTo(world, { mayStand: (cell) => isOpen[cell] === 1 }, [to]);
    }
    return this.tables[to]?.[from] ?? 0;
  }
}
