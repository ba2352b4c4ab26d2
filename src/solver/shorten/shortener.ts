import { mark, undoTo } from '../../maze/journal';
import { MASKS_COLLECTED, MOVES_USED, STATUS, WON, type MazeWorld } from '../../maze/world';
import { Changes } from '../changes';
import { PositionHash } from '../hash';
import type { Random } from '../random';
import { ActionPlayer } from './actions';
import { CHANCES, Rewrites, type Rewrite } from './rewrites';
import { WalkGuess } from './walk-guess';

/** Each round of annealing draws this many rewrites for each pair of actions. The last is repeated while it gains. */
const DRAWS_PER_PAIR = [0.5, 2, 8];
/** A plan that is over the limit gets this many rounds at least, since they cost less than a new plan. */
const ROUNDS_OVER_LIMIT = 8;
const MOST_DRAWS = 1_000_000;
const DRAWS_BETWEEN_PAUSES = 100;
const FIRST_TEMPERATURE = 4;
const GAIN_WORTH_A_ROUND = 0.01;
/** A trial is given up once it is this many moves behind, since a shorter walk later seldom makes up for that. */
const HOPELESS_MOVES = 80;
/** Added to the score of a plan that is over the limit, so that any within it is better. */
const OVER_LIMIT = 2 ** 30;

/** Shortens a win by simulated annealing: it drops actions, reorders them, and hands them to the other shield. */
export class Shortener {
  private plan: number[] = [];
  /** The plan's length if it is within the limit. If not, `OVER_LIMIT` and the lowest limit that would do. */
  private score = Infinity;
  /** The cells of the masks that the plan leaves, if it needs their moves. */
  private wanted: number[] = [];
  /** Before each action, and after the last: the moves used and gained, the journal's mark, the hash, both shields' cells. */
  private readonly costs: number[] = [];
  private readonly gains: number[] = [];
  private readonly marks: number[] = [];
  private readonly hashes = [0];
  private readonly starts: number[] = [];
  /** The world stands after this many actions of the plan. */
  private played = 0;
  private readonly player: ActionPlayer;
  private readonly changes: Changes;
  private readonly hash = new PositionHash();
  private readonly maskCells: number[];

  /** `world` has its limit lifted and no moves used. `limit` is the moves that are really left. */
  constructor(
    private readonly world: MazeWorld,
    private readonly limit: number,
    private readonly random: Random,
  ) {
    this.player = new ActionPlayer(world);
    this.changes = new Changes(world);
    this.maskCells = [...world.grid.keys()].filter((cell) => world.Mask.present[world.grid[cell]] !== 0);
    this.marks[0] = mark(world);
  }

  /**
   * Gives each better win that is within the limit, with pauses between. Every round starts from the best of its own and
   * those that have come into `drafts`, and `share` is told if it gains.
   */
  *run(drafts: string[], share?: (draft: string) => void): Generator<string | void> {
    let [best, least] = [[] as number[], Infinity];
    const keep = (): string | void => {
      if (this.score >= least) return;
      [best, least] = [this.plan, this.score];
      if (least < OVER_LIMIT) return this.spell(best);
    };
    const rewrites = new Rewrites(this.world.width, this.random);
    const fewestRounds = (): number => (least < OVER_LIMIT ? DRAWS_PER_PAIR.length : ROUNDS_OVER_LIMIT);
    for (let round = 0, hasGained = true; hasGained || round < fewestRounds(); round++) {
      for (const draft of drafts.splice(0)) {
        this.goTo(0);
        this.adopt(this.player.parse(draft), 0);
        yield keep();
      }
      if (best.length === 0) return;
      this.adopt(best, 0);
      const [before, guess] = [least, new WalkGuess(this.world)];
      const pairs = (best.length + this.wanted.length) ** 2;
      const draws = Math.min((DRAWS_PER_PAIR[round] ?? DRAWS_PER_PAIR.at(-1)) * pairs, MOST_DRAWS);
      for (let draw = 0; draw < draws; draw++) {
        if (draw % DRAWS_BETWEEN_PAUSES === 0) yield;
        const rewrite = rewrites.draw(this.plan, this.costs, this.wanted);
        const allowance = -Math.log(1 - this.random()) * FIRST_TEMPERATURE * (1 - draw / draws) - 0.5;
        const gain = (rewrite.masks ?? 0) * this.world.ruleSet.movesPerMask;
        if (guess.change(this.plan, rewrite, this.starts) - gain > allowance) continue;
        this.attempt(rewrite, allowance, gain);
        if (this.score < least) yield keep();
      }
      hasGained = before - least > GAIN_WORTH_A_ROUND * this.costs[this.plan.length];
      if (hasGained) share?.(this.spell(best));
    }
  }

  private spell(plan: readonly number[]): string {
    this.goTo(0);
    return this.player.spell(plan);
  }

  private goTo(index: number): void {
    if (index <= this.played) undoTo(this.world, this.marks[index]);
    for (; this.played < index; this.played++) this.player.play(this.plan[this.played]);
    this.played = index;
    this.hash.reset(this.hashes[index], 0);
  }

  /** Plays a rewritten plan until it wins or rejoins the old one, and adopts it if it is within the allowance. */
  private attempt({ from, to, actions }: Rewrite, allowance: number, gain: number): void {
    const { world, plan, costs, gains, score } = this;
    if (actions.length === to - from && actions.every((action, index) => action === plan[from + index]))
      return;
    this.goTo(from);
    const mayRoute = gain > 0 || this.random() < CHANCES.routing;
    const played: number[] = [];
    let [next, failures, behind, hasRejoined] = [to, 0, 0, false];
    for (const action of actions) if (!this.play(action, played, mayRoute) && ++failures > 1) break;
    while (failures <= 1) {
      if (world.counters[STATUS] === WON) next = plan.length;
      behind =
        world.counters[MOVES_USED] - costs[next] - (score < OVER_LIMIT ? 0 : this.gained() - gains[next]);
      hasRejoined = world.counters[STATUS] === WON || this.hash.low === this.hashes[next];
      if (hasRejoined || next === plan.length || behind > HOPELESS_MOVES + gain) break;
      if (!this.play(plan[next++], played, mayRoute)) failures++;
    }
    undoTo(world, this.marks[from]);
    if (!hasRejoined || behind > allowance) return;
    this.adopt([...plan.slice(0, from), ...played, ...plan.slice(next)], from);
    if (this.score - score > allowance) this.adopt(plan, from);
  }

  private gained(): number {
    return this.world.counters[MASKS_COLLECTED] * this.world.ruleSet.movesPerMask;
  }

  private play(action: number, played: number[], mayRoute: boolean): boolean {
    const before = mark(this.world);
    if (!this.player.playSomehow(action, played, mayRoute)) return false;
    this.changes.since(before);
    this.hash.apply(this.world, this.changes);
    return true;
  }

  /** Plays and scores a plan that is like the present one up to `from`. Actions that fail are left out. */
  private adopt(plan: number[], from: number): void {
    const { world, costs, gains } = this;
    this.goTo(from);
    this.plan = plan.slice(0, from);
    const record = (index: number): void => {
      costs[index] = world.counters[MOVES_USED];
      gains[index] = this.gained();
      this.marks[index] = mark(world);
      this.hashes[index] = this.hash.low;
      this.starts[2 * index] = world.Position.cell[world.shields[1]];
      this.starts[2 * index + 1] = world.Position.cell[world.shields[2]];
    };
    record(from);
    for (const action of plan.slice(from)) {
      if (!this.player.play(action)) continue;
      this.changes.since(this.marks[this.plan.length]);
      this.hash.apply(world, this.changes);
      record(this.plan.push(action));
    }
    this.played = this.plan.length;
    costs.length = this.played + 1;
    // The limit holds at every moment, so a mask's moves count only from the next action on.
    let needed = 0;
    for (let index = 0; index < this.played; index++)
      needed = Math.max(needed, costs[index + 1] - gains[index] + gains[0]);
    const isOver = needed > this.limit;
    this.score =
      world.counters[STATUS] !== WON ? Infinity : isOver ? OVER_LIMIT + needed : costs[this.played];
    const areMasksWanted = isOver && world.ruleSet.movesPerMask > 0;
    this.wanted = areMasksWanted ? this.maskCells.filter((cell) => world.Mask.present[world.grid[cell]]) : [];
  }
}
