import { mark, undoTo } from '../../maze/journal';
import { MOVES_USED, STATUS, WON, type MazeWorld } from '../../maze/world';
import { Changes } from '../changes';
import { PositionHash } from '../hash';
import type { Random } from '../random';
import { DeedPlayer } from './acts';
import { Rewrites, type Rewrite } from './rewrites';
import { WalkGuess } from './walk-guess';

/** A round of annealing draws this many rewrites for each pair of deeds. */
const DRAWS_PER_PAIR = 8;
const MOST_DRAWS = 1_000_000;
const DRAWS_BETWEEN_PAUSES = 100;
const FIRST_TEMPERATURE = 4;
/** A trial is given up once it is this many moves behind, since a shorter walk later seldom makes up for that. */
const HOPELESS_MOVES = 80;

/** Shortens a winning plan by simulated annealing: it drops deeds, reorders them, and hands them to the other shield. */
export class Shortener {
  private plan: number[] = [];
  /** Before each deed, and after the last: the moves used, the journal's mark, the hash, and both shields' cells. */
  private readonly costs: number[] = [];
  private readonly marks: number[] = [];
  private readonly hashes: number[] = [];
  private readonly starts: number[] = [];
  /** The world stands after this many deeds of the plan. */
  private played = 0;
  private readonly player: DeedPlayer;
  private readonly changes: Changes;
  private readonly hash = new PositionHash();

  constructor(
    private readonly world: MazeWorld,
    private readonly random: Random,
  ) {
    this.player = new DeedPlayer(world);
    this.changes = new Changes(world);
  }

  /** Gives the moves of the plan, then of each shorter one, with pauses between. It ends when a round gains little. */
  *run(moves: string): Generator<string | void> {
    yield moves;
    this.adopt(this.player.parse(moves), 0);
    const guess = new WalkGuess(this.world);
    const rewrites = new Rewrites(this.world, this.random);
    let best = this.plan;
    let shortest = this.costs[best.length];
    for (let before = Infinity; shortest < before * 0.99;) {
      before = shortest;
      const draws = Math.min(DRAWS_PER_PAIR * best.length ** 2, MOST_DRAWS);
      for (let draw = 0; draw < draws; draw++) {
        if (draw % DRAWS_BETWEEN_PAUSES === 0) yield;
        const rewrite = rewrites.draw(this.plan, this.costs);
        const allowance = -Math.log(1 - this.random()) * FIRST_TEMPERATURE * (1 - draw / draws) - 0.5;
        const change = guess.change(this.plan, rewrite.from, rewrite.to, rewrite.deeds, this.starts);
        if (change > allowance || !this.attempt(rewrite, allowance)) continue;
        if (this.costs[this.plan.length] >= shortest) continue;
        [best, shortest] = [this.plan, this.costs[this.plan.length]];
        this.goTo(0);
        yield this.player.spell(best);
      }
      this.goTo(0);
      this.adopt(best, 0);
    }
  }

  private goTo(index: number): void {
    if (index <= this.played) undoTo(this.world, this.marks[index]);
    for (; this.played < index; this.played++) this.player.play(this.plan[this.played]);
    this.played = index;
  }

  /** Plays a rewritten plan until it wins or rejoins the old one, and adopts it if it is within the allowance. */
  private attempt({ from, to, deeds }: Rewrite, allowance: number): boolean {
    const { world, plan, costs } = this;
    if (deeds.length === to - from && deeds.every((deed, index) => deed === plan[from + index])) return false;
    this.goTo(from);
    this.hash.reset(this.hashes[from], 0);
    const played: number[] = [];
    let next = to;
    let change = Infinity;
    let failures = 0;
    for (const deed of deeds) if (!this.play(deed, played) && ++failures > 1) break;
    while (failures <= 1) {
      const behind = world.counters[MOVES_USED] - costs[next];
      if (world.counters[STATUS] === WON)
        [change, next] = [world.counters[MOVES_USED] - costs[plan.length], plan.length];
      else if (this.hash.low === this.hashes[next]) change = behind;
      if (change < Infinity || next === plan.length || behind > HOPELESS_MOVES) break;
      if (!this.play(plan[next++], played)) failures++;
    }
    undoTo(world, this.marks[from]);
    if (change > allowance) return false;
    if (this.adopt([...plan.slice(0, from), ...played, ...plan.slice(next)], from)) return true;
    this.goTo(from);
    this.hash.reset(this.hashes[from], 0);
    return !this.adopt(plan, from);
  }

  private play(deed: number, played: number[]): boolean {
    const before = mark(this.world);
    if (!this.player.playEither(deed, played)) return false;
    this.changes.since(before);
    this.hash.apply(this.world, this.changes);
    return true;
  }

  /** Plays a plan on from the world's position, which is before the deed at `from`. True if it wins. */
  private adopt(plan: number[], from: number): boolean {
    const { world } = this;
    this.plan = plan.slice(0, from);
    this.hash.reset(from === 0 ? 0 : this.hashes[from], 0);
    const record = (index: number): void => {
      this.costs[index] = world.counters[MOVES_USED];
      this.marks[index] = mark(world);
      this.hashes[index] = this.hash.low;
      this.starts[2 * index] = world.Position.cell[world.shields[1]];
      this.starts[2 * index + 1] = world.Position.cell[world.shields[2]];
    };
    record(from);
    for (const deed of plan.slice(from)) if (this.play(deed, this.plan)) record(this.plan.length);
    this.played = this.plan.length;
    this.costs.length = this.played + 1;
    return world.counters[STATUS] === WON;
  }
}
