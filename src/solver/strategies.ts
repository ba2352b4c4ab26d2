import { restoreState, saveState, setCounter } from '../maze/journal';
import { MAX_MOVES, type Maze } from '../maze/maze';
import { isLetter, kindOfCode } from '../maze/objects';
import { createMazeWorld, playAll } from '../maze/play';
import { movesLeft } from '../maze/status';
import { MOVES_USED, type MazeWorld } from '../maze/world';
import type { Findings } from './findings';
import { positionsBetweenPauses } from './pace';
import { Planner } from './plans/planner';
import { Context } from './plans/context';
import { withoutLitter } from './plans/litter';
import { refine } from './plans/refine';
import type { Subplan } from './plans/subplan';
import type { Weights } from './plans/weights';
import { Shortener } from './shorten/shortener';
import { winsFrom } from '../maze/trial';
import type { Random } from './random';
import { Search } from './search';
import { WinGoal } from './win-goal';

/** A way of searching. It pauses every few milliseconds, and gives the share of the time that it now deserves. */
export type Strategy = Generator<number, void>;

export interface PlanningOptions {
  weights: Weights;
  random: Random;
  searchBytes: number;
  checkTime: () => void;
  restarts: boolean;
  precedent?: readonly Subplan[];
}

/** With more letters and masks than this, a maze is big: a proof is unlikely, and planning comes first. */
const FEW_OBJECTS = 20;
const HOPEFUL_POSITIONS = 100_000;
const TIDY_POSITIONS = 10_000_000;
/** Shares of the time, where the other strategy has 1. */
const SHARES = { exactIfBig: 0.01, planningIfSmall: 0.5, shorteningIfSmall: 0.1 };

export function worldAfter(maze: Maze, moves: string): MazeWorld {
  const world = createMazeWorld(maze);
  playAll(world, moves);
  world.journalLength = 0;
  return world;
}

export function isBig(world: MazeWorld): boolean {
  const objects = world.grid.filter((entity) => {
    const kind = kindOfCode(world.Glyph.code[entity]);
    return kind && (kind.mask || isLetter(kind));
  });
  return objects.length > FEW_OBJECTS;
}

/** The only strategy that proves anything. In a big maze it stands down unless it is closing on the solution. */
export function* exactSearch(
  findings: Findings,
  world: MazeWorld,
  goal: WinGoal,
  memoryBytes: number,
): Strategy {
  const search = new Search(world, goal, { memoryBytes });
  const big = isBig(world);
  while (search.status === 'searching') {
    const [before, shortest] = [search.positions, findings.solution?.length];
    if (big && before > HOPEFUL_POSITIONS && search.lowerBound < (shortest ?? 0) / 2) return;
    search.bound = Math.min(search.bound, shortest ?? Infinity);
    search.advance(positionsBetweenPauses(world));
    findings.positions += search.positions - before;
    if (search.moves !== null) findings.offer(search.moves);
    if (search.status === 'searching') yield big ? SHARES.exactIfBig : 1;
  }
  // Moves that failed their replay would be a fault in the solver, and must not pass for a proof.
  findings.isProved =
    search.status === 'finished' && search.bound === (findings.solution?.length ?? Infinity);
}

/** A copy of a position, with the move limit lifted. */
function unlimited(start: MazeWorld): MazeWorld {
  const world = createMazeWorld({ ...start.maze, moves: MAX_MOVES });
  restoreState(world, saveState(start));
  setCounter(world, MOVES_USED, 0);
  world.journalLength = 0;
  return world;
}

/**
 * Finds a win with the move limit lifted and shortens it, as all threads then do. It starts afresh until one fits.
 * Many mazes fall at once or never, by the luck of the first choices. So one that `restarts` also starts afresh when it
 * stalls, and from then on takes no attempts from the other threads.
 */
export function* planning(
  findings: Findings,
  start: MazeWorld,
  { weights, random, searchBytes, checkTime, restarts, precedent }: PlanningOptions,
): Strategy {
  const big = isBig(start);
  /** Until a plan fails or is long in coming: a letter may need the litter, or be stopped by it. */
  let isTidy = true;
  let isApart = false;
  const share = (): number =>
    big ? 1 : findings.solution === null ? SHARES.planningIfSmall : SHARES.shorteningIfSmall;

  /** Ends with a draft in hand, its own or another thread's, unless planning has become needless. */
  function* plan(): Strategy {
    const context = new Context(
      isTidy ? withoutLitter(unlimited(start), weights.outOfPlay) : unlimited(start),
      weights,
      random,
      searchBytes,
      checkTime,
    );
    const planner = new Planner(context, (attempt) => findings.tell({ attempt }), precedent);
    const steps = planner.run();
    while (findings.drafts.length === 0 && (big || findings.solution === null)) {
      for (const attempt of findings.attempts.splice(0)) if (!isApart) planner.adopt(attempt);
      const before = context.positions;
      const { done, value: macros } = steps.next();
      findings.positions += context.positions - before;
      findings.aimsMet = Math.max(findings.aimsMet, done ? context.goals.exit : planner.mostMet);
      if (done) {
        context.state.restore(context.start);
        const draft = refine(context.state, unlimited(start), macros);
        if (!winsFrom(unlimited(start), draft)) return void (isTidy = false);
        findings.drafts.push(draft);
        return findings.tell({ draft });
      }
      if (restarts && planner.isStalled) return void (isApart = true);
      if (isTidy && context.positions > TIDY_POSITIONS) return void (isTidy = false);
      yield share();
    }
  }

  do {
    yield* plan();
    const shortener = new Shortener(unlimited(start), movesLeft(start), random);
    for (const moves of shortener.run(findings.drafts, (draft) => findings.tell({ draft }))) {
      if (moves !== undefined) findings.offer(moves);
      yield share();
    }
    findings.attempts.length = 0;
    yield share();
  } while (findings.solution === null);
}
