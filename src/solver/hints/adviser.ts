import { Playhead } from '../../maze/playhead';
import type { Maze } from '../../maze/maze';
import { createMazeWorld } from '../../maze/play';
import { currentRoom } from '../../maze/rooms';
import { statusOf } from '../../maze/status';
import { tryMoves, winsFrom } from '../../maze/trial';
import { OFF_GRID, type MazeWorld } from '../../maze/world';
import { isSearchable } from '../../rooms/layout';
import { DeadTest } from '../dead';
import { Search } from '../search';
import { solve, type SolveResult } from '../solve';
import { WinGoal } from '../win-goal';
import { roomFirst } from './detours';
import { disturbances } from './disturbances';
import { searchExactly } from './exact';
import { Guide } from './guide';
import {
  CHECK_SECONDS,
  FIRST_PROOF_SECONDS,
  GLANCE_SECONDS,
  GUIDED_SECONDS,
  PLAN_SECONDS,
  REWIND_SECONDS,
  SEARCH_SECONDS,
  UNGUIDED_SECONDS,
  WAY_SECONDS,
  type Advice,
  type NoWay,
  type Rewind,
} from './messages';
import { precedentOf } from './precedent';
import type { Proof } from './proofs/proof';
import { Prover, type Outlook } from './proofs/prover';
import { Rejoiner } from './rejoin';
import { spoiledBy, spoiledIn } from './spoiled';

export type { Advice, Rewind };

const FIRST_POSITIONS = 300;
const POSITIONS_GROWTH = 4;
const MOST_POSITIONS = 2_000_000;
/** Enough to prove that a shield is shut in or out of moves. */
const PROOF_POSITIONS = 3000;
/** Moves that the exact search of a single-screen maze may try: for a hint, and for each position of a proof or a rewind. */
const EXACT_WORK = { hint: 1_500_000, proof: 150_000 };

/** Answers questions about positions of one maze, and remembers the wins that it finds. */
export class Adviser {
  private readonly playhead: Playhead;
  private readonly world: MazeWorld;
  /** Winning lines from the start. The first is the guide. */
  private readonly lines: string[] = [];
  private guide: Guide | null = null;
  private latest: Guide | null = null;
  /** The position that a proof was last sought for, room by room. */
  private inquiry: { moves: string; prover: Prover; proof: Proof | null } | null = null;

  constructor(
    private readonly maze: Maze,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.world = createMazeWorld(maze);
    this.playhead = new Playhead(this.world);
    this.learn(maze.solution);
  }

  /** Takes note of a line from the start, if it wins. */
  learn(line: string): void {
    this.goTo('');
    const { moves } = tryMoves(this.world, line);
    if (this.lines.includes(moves) || !winsFrom(this.world, moves)) return;
    this.lines.push(moves);
    this.guide ??= new Guide(this.world, moves);
  }

  /** True only if it is proved that no moves win after `moves`. Asking again about the same moves goes on with the proof. */
  isLost(moves: string, seconds = GLANCE_SECONDS): boolean {
    const isOutOfTime = this.timer(seconds);
    if (this.knownWay(moves) !== null) return false;
    if (this.inquiry?.moves !== moves) {
      const known = Math.max(0, ...this.lines.map((line) => sharedLength(line, moves)));
      const { Position } = this.world;
      const disturbed = disturbances(this.playhead, moves, known).map(({ entity, cell }) =>
        Position.cell[entity] === OFF_GRID ? cell : Position.cell[entity],
      );
      if (this.isPlainlyLost()) return true;
      this.inquiry = {
        moves,
        prover: new Prover(this.world, [...new Set(disturbed.reverse())]),
        proof: null,
      };
    }
    this.goTo(moves);
    if (statusOf(this.world) === 'playing')
      this.inquiry.proof ??= this.inquiry.prover.find(() => !isOutOfTime());
    return this.inquiry.proof !== null;
  }

  /** The question that nobody asked: what is known of a position that is proved lost, or else null. */
  check(moves: string): NoWay | null {
    // Most positions can be won by following the guide, which is far quicker to find out than that there is no proof.
    if (this.guide && !isSearchable(this.maze) && this.wayOn(moves, 0, this.timer(GLANCE_SECONDS)) !== null)
      return null;
    return this.isLost(moves, this.guide ? CHECK_SECONDS : GLANCE_SECONDS) ? this.diagnose(moves) : null;
  }

  advise(
    moves: string,
    seconds = WAY_SECONDS + (this.guide ? 0 : UNGUIDED_SECONDS - GUIDED_SECONDS),
  ): Advice {
    const isOutOfTime = this.timer(seconds);
    const whole = this.timer(seconds + SEARCH_SECONDS - WAY_SECONDS);
    const known = this.knownWay(moves);
    this.goTo(moves);
    const exact =
      known === null && statusOf(this.world) === 'playing'
        ? searchExactly(this.world, EXACT_WORK.hint)
        : null;
    if (exact?.result === 'none') return this.diagnose(moves);
    const isFound = exact?.result === 'found' && winsFrom(this.world, exact.moves);
    let way = isFound ? exact.moves : this.wayOn(moves, 0, isOutOfTime);
    let isLost = way === null && this.isLost(moves);
    if (way === null && !isLost && this.guide) way = this.wayOn(moves, MOST_POSITIONS, isOutOfTime);
    isLost ||= way === null && this.isLost(moves, FIRST_PROOF_SECONDS);
    if (way === null && !isLost) {
      const solved = this.replan(moves, Math.max(isOutOfTime.secondsLeft(), PLAN_SECONDS[this.outlook]));
      way = solved.solution;
      isLost = solved.result === 'impossible';
    }
    if (way === null)
      return this.diagnose(moves, isLost || this.isLost(moves, whole.secondsLeft()) ? 'lost' : 'unknown');
    this.goTo(moves);
    const room = currentRoom(this.world);
    if (room) way = roomFirst(this.world, way, room);
    this.learn(moves + way);
    this.latest = new Guide(this.world, moves + way);
    return { verdict: 'way', moves: way };
  }

  /** What is known of a position with no way on: the way back, the move that lost it, and what that spoiled. */
  diagnose(moves: string, verdict: NoWay['verdict'] = 'lost'): NoWay {
    const { world } = this;
    const proof = this.inquiry?.moves === moves ? this.inquiry.proof : null;
    const rewind = this.rewind(moves);
    const move = rewind?.isWinnable ? rewind.keep + 1 : 0;
    const isProved =
      verdict === 'lost' && move > 0 && (move === moves.length || this.isLost(moves.slice(0, move)));
    const changed = move > 0 ? disturbances(this.playhead, moves.slice(0, move), move - 1) : [];
    this.goTo(moves);
    const [first] = changed;
    const cell = first ? world.Position.cell[first.entity] : -1;
    const culprit = { move, glyph: first?.glyph ?? '', cell: cell < 0 && first ? first.cell : cell };
    const suspects = isProved ? changed.map(({ entity }) => entity) : [];
    const isSpoiled = verdict === 'lost' && statusOf(world) === 'playing';
    return {
      verdict,
      rewind,
      spoiled: isSpoiled ? (proof ? spoiledBy(world, proof) : spoiledIn(world, suspects)) : null,
      fatal: isProved ? culprit : undefined,
      suspect: !isProved && first ? culprit : undefined,
    };
  }

  /** The latest position before the end of `moves` from which a win is known. */
  rewind(moves: string): Rewind | null {
    const isOutOfTime = this.timer(REWIND_SECONDS);
    const hopeful = this.lastHopeful(moves);
    if (hopeful < 0) return null;
    if (!this.guide)
      return hopeful < moves.length - 1 || this.isLost(moves) ? { keep: hopeful, isWinnable: false } : null;

    // Every position before a winnable one is winnable too, so the last can be found by halving.
    let known = Math.min(hopeful, Math.max(...this.lines.map((line) => sharedLength(line, moves))));
    for (const positions of [0, FIRST_POSITIONS, FIRST_POSITIONS * POSITIONS_GROWTH]) {
      for (let doubtful = hopeful + 1; doubtful - known > 1 && !isOutOfTime();) {
        const middle = (known + doubtful) >> 1;
        const way = this.wayOn(moves.slice(0, middle), positions, isOutOfTime);
        if (way === null) doubtful = middle;
        else this.learn(moves.slice(0, (known = middle)) + way);
      }
    }
    return { keep: known, isWinnable: true };
  }

  /** How the latest search for a proof has gone so far. */
  get outlook(): Outlook {
    return this.inquiry?.prover.outlook ?? 'open';
  }

  /** Has the solver mend the known win that the player has kept to for longest, or start from nothing if there is none. */
  private replan(moves: string, seconds: number): SolveResult {
    const [line] = this.lines.toSorted((a, b) => sharedLength(b, moves) - sharedLength(a, moves));
    const precedent = line ? precedentOf(this.maze, line, sharedLength(line, moves)) : [];
    return solve(this.maze, { after: moves, seconds, now: this.now, takesFirst: true, precedent });
  }

  /** The proofs that take the maze as a whole, for the world's present position. */
  private isPlainlyLost(): boolean {
    const { world } = this;
    if (statusOf(world) !== 'playing') return statusOf(world) === 'lost';
    const exact = searchExactly(world, EXACT_WORK.proof)?.result ?? 'unknown';
    if (exact !== 'unknown') return exact === 'none';
    const search = new Search(world, new WinGoal(world));
    while (search.positions < PROOF_POSITIONS && search.advance(20) === 'searching');
    return search.status === 'finished' && search.moves === null;
  }

  /** The last position before the end of `moves` that is not plainly dead, or -1. */
  private lastHopeful(moves: string): number {
    const dead = new DeadTest(this.world);
    let hopeful = -1;
    for (let doomed = moves.length; doomed - hopeful > 1;) {
      const middle = (hopeful + doomed) >> 1;
      this.goTo(moves.slice(0, middle));
      if (dead.isDead()) doomed = middle;
      else hopeful = middle;
    }
    return hopeful;
  }

  private knownWay(moves: string): string | null {
    return this.lines.findLast((line) => line.startsWith(moves))?.slice(moves.length) ?? null;
  }

  /** Searches with more and more positions, up to `mostPositions`. With none, it only follows the guide. */
  private wayOn(moves: string, mostPositions: number, isOutOfTime: () => boolean): string | null {
    const known = this.knownWay(moves);
    this.goTo(moves);
    if (known !== null || !this.guide || statusOf(this.world) === 'lost') return known;
    const exact = searchExactly(this.world, EXACT_WORK.proof);
    if (exact?.result === 'none') return null;
    if (exact?.result === 'found' && winsFrom(this.world, exact.moves)) return exact.moves;
    // The last hint may have taken the rooms in another order than the guide does.
    const byLatest = this.latest && new Rejoiner(this.world, this.latest, isOutOfTime).win(0);
    if (byLatest && winsFrom(this.world, byLatest)) return byLatest;
    const rejoiner = new Rejoiner(this.world, this.guide, isOutOfTime);
    for (let positions = Math.min(FIRST_POSITIONS, mostPositions); ; positions *= POSITIONS_GROWTH) {
      const way = rejoiner.win(positions);
      if (way !== null && winsFrom(this.world, way)) return way;
      if (positions >= mostPositions || isOutOfTime()) return null;
    }
  }

  private goTo(moves: string): void {
    this.playhead.goTo(moves);
  }

  private timer(seconds: number): (() => boolean) & { secondsLeft(): number } {
    const deadline = this.now() + seconds * 1000;
    return Object.assign(() => this.now() >= deadline, { secondsLeft: () => (deadline - this.now()) / 1000 });
  }
}

function sharedLength(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}
