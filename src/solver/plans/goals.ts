import { isExitOpen, isSolved } from '../../maze/status';
import { MASKS_COLLECTED, OFF_GRID, WORDS_SOLVED } from '../../maze/world';
import { DeadTest } from '../dead';
import type { AbstractState } from './abstract-state';

/** What a win needs, numbered from 0: the masks or the words, and last of all a way to the exit. */
export class Goals {
  readonly cells: readonly number[];
  readonly exit: number;
  private readonly test: DeadTest;

  constructor(private readonly state: AbstractState) {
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
}
