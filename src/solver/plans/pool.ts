import type { Errand } from './errand';

/** A plan that does not win yet. */
export interface Attempt {
  errands: readonly Errand[];
  /** By aim. */
  inHand: readonly boolean[];
  /** How freely the shields can walk at its end. */
  room: number;
}

const MAX_ATTEMPTS = 200;
const WEIGHT_FOR_DISCOVERY = 3;
/** An attempt displaces one with the same aims unless it leaves this much less room. */
const ROOM_TOLERANCE = 2;

/**
 * The attempts so far, one for each set of aims. An aim weighs more each time that it has to be repaired, so
 * in time an attempt that meets a hard aim is preferred to one that meets several easy ones.
 */
export class Pool {
  readonly weights: number[];
  readonly wasEverInHand: boolean[];
  private attempts: Attempt[];

  constructor(aimCount: number) {
    this.weights = new Array<number>(aimCount).fill(1);
    this.wasEverInHand = new Array<boolean>(aimCount).fill(false);
    this.attempts = [{ errands: [], inHand: [...this.wasEverInHand], room: -Infinity }];
  }

  /** The weightiest attempt, or the weightiest that has `aim` in hand. The latest wins a tie. */
  best(aim?: number): Attempt {
    let best = this.attempts[0];
    let most = -1;
    for (const attempt of this.attempts) {
      const weight = aim === undefined || attempt.inHand[aim] ? this.weigh(attempt) : -1;
      if (weight >= most) [best, most] = [attempt, weight];
    }
    return best;
  }

  add(attempt: Attempt): void {
    const isFirst = !this.wasEverInHand.includes(true);
    attempt.inHand.forEach((isInHand, aim) => {
      if (isInHand && !this.wasEverInHand[aim] && !isFirst) this.weights[aim] += WEIGHT_FOR_DISCOVERY;
      this.wasEverInHand[aim] ||= isInHand;
    });
    const like = this.attempts.find(({ inHand }) => inHand.every((has, aim) => has === attempt.inHand[aim]));
    if (like && attempt.room < like.room - ROOM_TOLERANCE) return;
    this.attempts = [...this.attempts.filter((other) => other !== like), attempt];
    if (this.attempts.length <= MAX_ATTEMPTS) return;
    // The older half goes, except for the best attempt with each aim.
    const ranked = this.attempts.toSorted((a, b) => this.weigh(b) - this.weigh(a));
    const keep = new Set(this.weights.map((_, aim) => ranked.find(({ inHand }) => inHand[aim])));
    this.attempts = this.attempts
      .filter((other, index) => keep.has(other) || index > MAX_ATTEMPTS / 2)
      .slice(-MAX_ATTEMPTS);
  }

  private weigh({ inHand }: Attempt): number {
    return this.weights.reduce((sum, weight, aim) => (inHand[aim] ? sum + weight : sum), 0);
  }
}
