import { isExitOpen, isSolved } from '../../maze/status';
import { MASKS_COLLECTED, OFF_GRID, WORDS_SOLVED } from '../../maze/world';
import { DeadTest } from '../dead';
import type { AbstractState } from './abstract-state';
import { Clearance } from './clearance';
import type { Spelling } from './spelling';

/** What a win needs, numbered from 0: the masks or the words, and last of all a way to the exit. */
export class Goals {
  readonly cells: readonly number[];
  readonly exit: number;
  private readonly test: DeadTest;

  private readonly clearance: Clearance;

  constructor(
    private readonly state: AbstractState,
    private readonly spelling: Spelling,
  ) {
    this.clearance = new Clearance(state);
    const { world } = state;
    this.test = new DeadTest(world);
    const { cell } = world.Position;
    const exit = this.test.exits.find((entity) => cell[entity] !== OFF_GRID)!;
    const middles = world.words.map(({ cells }) => cells[cells.length >> 1]);
    this.cells = [...this.test.masks.map((mask) => cell[mask]), ...middles, cell[exit]];
    this.exit = this.cells.length - 1;
  }

  /** The masks or words so far. */
  get progress(): number {
    const { counters, ruleSet } = this.state.world;
    return counters[ruleSet.exitNeeds === 'masks' ? MASKS_COLLECTED : WORDS_SOLVED];
  }

  where(test: (goal: number) => boolean): number[] {
    return [...this.cells.keys()].filter(test);
  }

  /** For a mask this holds only in a position that is not ruined. A shut exit counts if a shield can walk up to it. */
  isMet(goal: number): boolean {
    const { state, test } = this;
    const { cell } = state.world.Position;
    if (goal < test.masks.length) return cell[test.masks[goal]] === OFF_GRID;
    if (goal < this.exit) return isSolved(state.world, goal);
    if (state.isWon || isExitOpen(state.world)) return state.isWon;
    for (const exit of test.exits) if (cell[exit] !== OFF_GRID && state.canTouch(cell[exit])) return true;
    return false;
  }

  /** True if a blast has taken a mask or the last exit. */
  isRuined(): boolean {
    return !this.state.isWon && this.test.isRuined();
  }

  /** The goals that are yet to be met, and that seem to need no blast. */
  inReach(): number[] {
    this.clearance.survey();
    return this.where((goal) => this.isInReach(goal));
  }

  /** True if a word can no longer be spelt, or one of the `guarded` goals is neither met nor in reach. */
  isSpoiled(guarded: readonly number[]): boolean {
    if (this.state.isWon) return false;
    if (this.spelling.isSpoiled()) return true;
    if (guarded.length > 0) this.clearance.survey();
    return guarded.some((goal) => !this.isInReach(goal) && !this.isMet(goal));
  }

  private isInReach(goal: number): boolean {
    if (goal !== this.exit) return !this.isMet(goal) && this.clearance.reaches(this.cells[goal]);
    const { cell } = this.state.world.Position;
    return this.test.exits.some((exit) => cell[exit] !== OFF_GRID && this.clearance.touches(cell[exit]));
  }
}
