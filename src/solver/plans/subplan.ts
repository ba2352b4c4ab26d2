import { FLOOR, type MazeWorld } from '../../maze/world';
import { CELLS_TO_BE_FREE, type AbstractState, type Checkpoint } from './abstract-state';
import type { Goals } from './goals';
import { helpOfMacro, NO_HELP } from './macros';

/** A few macro moves that get something done, and that are kept or dropped together. */
export interface Subplan {
  macros: readonly number[];
  /** The cells in which it moves or removes something. */
  cells: readonly number[];
  /** The masks or words that it meets. One with none only prepares the way. */
  goals: readonly number[];
}

export const meetsGoals = ({ goals }: Subplan): boolean => goals.length > 0;

function cellsChanged({ journal, journalLength, grid, Shield }: MazeWorld, since: number): number[] {
  const cells = new Set<number>();
  for (let index = since; index < journalLength; index += 2) {
    const [address, before] = [journal[index], journal[index + 1]];
    if (address < grid.length && before !== FLOOR && Shield.number[before] === 0) cells.add(address);
  }
  return [...cells];
}

/**
 * Plays macro moves, and gives them as subplans, each with the position before it. One ends out in the open, with a
 * goal or else where `mayEnd` says so.
 */
export function* playAsSubplans(
  state: AbstractState,
  goals: Goals,
  macros: readonly number[],
  mayEnd = (_index: number): boolean => false,
): Generator<[Subplan, Checkpoint]> {
  const isStuck = (shield: number): boolean =>
    state.areaSize(shield) > 0 && state.areaSize(shield) < CELLS_TO_BE_FREE;
  for (let index = 0; index < macros.length;) {
    const [first, start, { progress }] = [index, state.save(), goals];
    const missing = goals.where((goal) => goal !== goals.exit && !goals.isMet(goal));
    const actors = new Set<number>();
    for (let isOver = false; !isOver && index < macros.length; index++) {
      state.play(macros[index]);
      actors.add(state.lastActor);
      if (helpOfMacro(macros[index]) !== NO_HELP) actors.add(1 - state.lastActor);
      isOver = (goals.progress > progress || mayEnd(index)) && ![...actors].some(isStuck);
    }
    const subplan = {
      macros: macros.slice(first, index),
      cells: cellsChanged(state.world, start.mark),
      goals: missing.filter((goal) => goals.isMet(goal)),
    };
    yield [subplan, start];
  }
}
