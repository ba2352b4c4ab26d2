import { DIRECTIONS } from '../../maze/directions';
import type { MazeWorld } from '../../maze/world';
import { pick, type Random } from '../random';
import { actOf, directionOfAct } from '../walker';
import { actOfDeed, byOtherShield, cellOfDeed, deedOf, isWait, shieldOfDeed, waitAt } from './acts';

/** A change to a plan: the deeds from `from` up to `to` are replaced by `deeds`. */
export interface Rewrite {
  from: number;
  to: number;
  deeds: number[];
}

const LONGEST_RUN = 60;

/** Draws random changes to a plan. Most will not work, or will not help. */
export class Rewrites {
  constructor(
    private readonly world: MazeWorld,
    private readonly random: Random,
  ) {}

  /** `costs` holds the moves used before each deed, and lastly after them all. */
  draw(plan: readonly number[], costs: readonly number[]): Rewrite {
    const { random } = this;
    const kind = random();
    const from = this.drawJoint(costs);
    const to = this.drawEnd(from, costs);
    let run = plan.slice(from, to);
    if (kind < 0.03) return { from, to, deeds: [] };
    if (kind < 0.1) return { from, to: from + 1, deeds: [this.fromAnotherSide(plan[from])] };
    if (kind < 0.15) return { from, to, deeds: run.map(byOtherShield) };
    if (kind < 0.17) return { from, to: plan.length, deeds: plan.slice(from).map(byOtherShield) };
    if (kind < 0.22) return { from, to, deeds: this.reversed(run) };
    if (kind < 0.4) run = run.map(byOtherShield);
    else if (kind < 0.46) run = this.reversed(run);
    else if (kind < 0.52) run[0] = this.fromAnotherSide(run[0]);
    const place = this.drawJoint(costs);
    if (place < from) return { from: place, to, deeds: run.concat(plan.slice(place, from)) };
    return { from, to: Math.max(place, to), deeds: plan.slice(to, place).concat(run) };
  }

  /** The place of a deed. Half of the draws go by the length of its walk, since plans come apart best there. */
  private drawJoint(costs: readonly number[]): number {
    let [low, high] = [0, costs.length - 1];
    if (this.random() < 0.5) return Math.floor(this.random() * high);
    const move = costs[0] + this.random() * (costs[high] - costs[0]);
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (costs[middle] <= move) low = middle;
      else high = middle;
    }
    return low;
  }

  /** Where a run that starts at `from` ends: mostly soon, and more likely before a long walk. */
  private drawEnd(from: number, costs: readonly number[]): number {
    const last = Math.min(costs.length - 1, from + LONGEST_RUN);
    const reach = this.random() < 0.5 ? 4 : 60;
    let to = from + 1;
    while (to < last && this.random() * reach > costs[to + 1] - costs[to]) to++;
    return to;
  }

  /** The same cell entered from some other side, or a wait in a cell nearby. */
  private fromAnotherSide(deed: number): number {
    const { offsets, width, grid } = this.world;
    const direction = pick(this.random, DIRECTIONS);
    const cell = cellOfDeed(deed) + offsets[directionOfAct(actOfDeed(deed))] - offsets[direction];
    if (cell < width || cell >= grid.length - width) return deed;
    return isWait(deed)
      ? waitAt(shieldOfDeed(deed), cell)
      : deedOf(shieldOfDeed(deed), actOf(cell, direction));
  }

  /** The same cells entered in the opposite order, each from the far side. */
  private reversed(run: readonly number[]): number[] {
    const { offsets, width, grid } = this.world;
    return run.toReversed().map((deed) => {
      const direction = directionOfAct(actOfDeed(deed));
      const cell = cellOfDeed(deed) + 2 * offsets[direction];
      const isBlocked =
        cell < width || cell >= grid.length - width || this.world.Wall.present[grid[cell]] !== 0;
      if (isWait(deed) || isBlocked) return deed;
      return deedOf(shieldOfDeed(deed), actOf(cell, offsets.indexOf(-offsets[direction])));
    });
  }
}
