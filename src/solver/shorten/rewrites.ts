import { pick, type Random } from '../random';
import { actionOf, byOtherShield, shieldOfAction, WAIT } from './actions';

/** A change to a plan: the actions from `from` up to `to` are replaced by `actions`, which collect `masks` more. */
export interface Rewrite {
  from: number;
  to: number;
  actions: number[];
  masks?: number;
}

export const CHANCES = {
  /** That a run of actions is dropped, or else goes to the other shield. Any other run is moved. */
  dropping: 0.03,
  swapping: 0.25,
  /** That a run that has gone to the other shield stays in its place. */
  staying: 0.4,
  /** While the plan is over the limit, that it goes out of its way for masks instead. */
  collecting: 0.02,
  /** That a place is drawn by the length of its walk, since plans come apart best there. */
  byWalk: 0.5,
  /** That a trial looks for new routes where its walks are barred, which is slow. */
  routing: 0.1,
};
/** A run ends before a walk with a chance of its length over one of these. */
const RUN_REACHES = [4, 60];
const LONGEST_RUN = 60;
const MASKS_A_DETOUR = [1, 1, 2, 4, 8, 16];

/** Draws random changes to a plan. Most will not work, or will not help. */
export class Rewrites {
  constructor(
    private readonly width: number,
    private readonly random: Random,
  ) {}

  /** `costs` holds the moves used before each action, and lastly after them all. `masks` are the cells of those wanted. */
  draw(plan: readonly number[], costs: readonly number[], masks: readonly number[]): Rewrite {
    const { random } = this;
    const from = this.drawPlace(costs);
    if (masks.length > 0 && random() < CHANCES.collecting) {
      const actions = this.drawMasks(masks).map((cell) => actionOf(shieldOfAction(plan[from]), cell, WAIT));
      return { from, to: from, actions, masks: actions.length };
    }
    const reach = pick(random, RUN_REACHES);
    const last = Math.min(plan.length, from + LONGEST_RUN);
    let to = from + 1;
    while (to < last && random() * reach > costs[to + 1] - costs[to]) to++;
    if (random() < CHANCES.dropping) return { from, to, actions: [] };

    const isSwapped = random() < CHANCES.swapping;
    const run = isSwapped ? plan.slice(from, to).map(byOtherShield) : plan.slice(from, to);
    const place = isSwapped && random() < CHANCES.staying ? from : this.drawPlace(costs);
    if (place < from) return { from: place, to, actions: run.concat(plan.slice(place, from)) };
    return { from, to: Math.max(place, to), actions: plan.slice(to, place).concat(run) };
  }

  private drawPlace(costs: readonly number[]): number {
    let [low, high] = [0, costs.length - 1];
    if (this.random() >= CHANCES.byWalk) return Math.floor(this.random() * high);
    const move = this.random() * costs[high];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (costs[middle] <= move) low = middle;
      else high = middle;
    }
    return low;
  }

  /** One mask, and then again and again the nearest to the last. */
  private drawMasks(masks: readonly number[]): number[] {
    const { width } = this;
    const chain = [pick(this.random, masks)];
    for (let count = Math.min(pick(this.random, MASKS_A_DETOUR), masks.length); count > 1; count--) {
      const last = chain.at(-1)!;
      const gap = (cell: number): number =>
        chain.includes(cell)
          ? Infinity
          : Math.abs((cell % width) - (last % width)) + Math.abs(cell - last) / width;
      chain.push(masks.reduce((nearest, cell) => (gap(cell) < gap(nearest) ? cell : nearest)));
    }
    return chain;
  }
}
