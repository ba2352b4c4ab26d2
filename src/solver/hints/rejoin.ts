import { mark, undoTo } from '../../maze/journal';
import { playAll } from '../../maze/play';
import { STATUS, WON, type MazeWorld } from '../../maze/world';
import { DeadTest } from '../dead';
import { scramble } from '../hash';
import { Search, type Goal } from '../search';
import { Follower, type Followed } from './follower';
import type { Guide } from './guide';
import { Likeness } from './likeness';

/** The acts tried as the place to take up the guide: from the player's position, and from each that a search finds. */
const STARTS_TRIED = 6;
const STARTS_TRIED_IN_SEARCH = 2;
/** How far back in the guide a search may rejoin it. */
const ACTS_BACK = 12;
/** The worth, in moves, of one cell more in common with the guide, and of one act further along it. */
const CELL_WORTH = 5;
const ACT_WORTH = 2;
/** A position this many cells further from the guide than the first is still tried as a way back on to it. */
const SLACK_CELLS = 2;
/** A search within a search gets this share of the positions, so that one bad lead cannot use up the time. */
const NESTED_SHARE = 0.25;
const FEWEST_POSITIONS = 60;

/** A rare collision costs only a lead that is not tried. */
function positionKey({ Position, Glyph }: MazeWorld): number {
  let key = 0;
  for (let entity = 1; entity < Glyph.code.length; entity++)
    key ^= scramble((Position.cell[entity] << 8) | Glyph.code[entity]);
  return key;
}

/**
 * Wins from a position off a guide's line. It follows the guide as far as that works, searches from there for a
 * position from which following gets further, and goes on so to the exit. It proves nothing when it fails.
 */
export class Rejoiner {
  private readonly follower: Follower;
  private readonly dead: DeadTest;
  /** The most positions with which each search has already failed. */
  private readonly failed = new Map<number, number>();

  constructor(
    private readonly world: MazeWorld,
    private readonly guide: Guide,
    private readonly isOutOfTime: () => boolean,
  ) {
    this.follower = new Follower(world, guide);
    this.dead = new DeadTest(world);
  }

  /** The moves to a win, with searches of up to `positions` each. Leaves the world as it was. */
  win(positions: number): string | null {
    const { world, guide } = this;
    if (world.counters[STATUS] === WON) return '';
    const whole = new Likeness(world, guide, 0, guide.nextGoal(world));
    whole.measure();
    const starts = whole.nearestActs(STARTS_TRIED);
    const followed = this.followBest(starts);
    if (followed.isWon) return followed.moves;
    return this.winAfter(followed.moves, positions) ?? this.search(starts[0], positions);
  }

  private followBest(starts: readonly number[]): Followed {
    let best: Followed = { isWon: false, moves: '', acts: 0 };
    for (const placesOther of [false, true]) {
      for (const start of starts) {
        const followed = this.follower.follow(start, placesOther);
        if (followed.isWon) return followed;
        if (followed.acts > best.acts) best = followed;
      }
    }
    return best;
  }

  private winAfter(moves: string, positions: number): string | null {
    if (moves === '' || this.isOutOfTime()) return null;
    const root = mark(this.world);
    playAll(this.world, moves);
    const rest = this.win(positions);
    undoTo(this.world, root);
    return rest === null ? null : moves + rest;
  }

  private search(nearest: number, positions: number): string | null {
    const { world } = this;
    if (positions < FEWEST_POSITIONS || this.isOutOfTime()) return null;
    const key = positionKey(world);
    if ((this.failed.get(key) ?? 0) >= positions || this.dead.isDead()) return null;

    let rest = null as string | null;
    const goal = this.goalNear(nearest, positions * NESTED_SHARE, (moves) => (rest = moves));
    const search = new Search(world, goal, { weight: 1 });
    while (search.positions < positions && !this.isOutOfTime() && search.advance(1) === 'searching');
    if (search.moves !== null) return search.moves + rest;
    this.failed.set(key, search.status === 'finished' ? Infinity : positions);
    return null;
  }

  /** Any position from which a win is found. The estimate leads towards the guide's positions up to its next milestone. */
  private goalNear(nearest: number, nestedPositions: number, onWin: (rest: string) => void): Goal {
    const { world, guide } = this;
    const likeness = new Likeness(world, guide, Math.max(0, nearest - ACTS_BACK), guide.nextGoal(world));
    const { differences, first, last } = likeness;
    likeness.measure();
    const tolerated = Math.min(...differences) + SLACK_CELLS;
    const passed = guide.passed(world);
    const waits = guide.acts
      .slice(first, last + 1)
      .flatMap(({ otherCell }) => (otherCell < 0 ? [] : [otherCell]));
    const tried = new Set<number>();
    let isRoot = true;

    const winFromHere = (): string | null => {
      if (world.counters[STATUS] === WON) return '';
      const hasPassedMore = guide.passed(world) > passed;
      if (!hasPassedMore) {
        likeness.measure();
        if (Math.min(...differences) > tolerated) return null;
      }
      if (this.dead.isRuined() || this.isOutOfTime()) return null;
      // The search asks again each time that it comes upon the same position.
      const key = positionKey(world);
      if (tried.has(key)) return null;
      tried.add(key);
      if (hasPassedMore) return this.win(nestedPositions);
      const followed = this.followBest(likeness.nearestActs(STARTS_TRIED_IN_SEARCH));
      return followed.isWon ? followed.moves : this.winAfter(followed.moves, nestedPositions);
    };

    return {
      stops: [...new Set(waits)],
      isReached() {
        const rest = isRoot ? null : winFromHere();
        isRoot = false;
        if (rest !== null) onWin(rest);
        return rest !== null;
      },
      estimate: () => {
        // What lies beyond another milestone has had its own search.
        if (this.dead.isRuined() || guide.nextGoal(world) > last) return Infinity;
        likeness.measure();
        return differences.reduce(
          (least, cells, index) => Math.min(least, cells * CELL_WORTH + (last - first - index) * ACT_WORTH),
          Infinity,
        );
      },
    };
  }
}
