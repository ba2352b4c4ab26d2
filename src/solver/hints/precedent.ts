import { MAX_MOVES, type Maze } from '../../maze/maze';
import { directionOf, type Move } from '../../maze/moves';
import { play } from '../../maze/play';
import { roomOfCell } from '../../maze/rooms';
import { ACTIVE_SHIELD, OFF_GRID } from '../../maze/world';
import { AbstractState } from '../plans/abstract-state';
import { Goals } from '../plans/goals';
import { cellOfMacro, macroOf } from '../plans/macros';
import { playAsSubplans, type Subplan } from '../plans/subplan';
import { worldAfter } from '../strategies';
import { pieceAt } from './guide';

/**
 * A winning line from its move `first` on, as the planner's subplans, which also end where it leaves a room. A step that
 * no macro move can make is left out, for the planner to find again.
 */
export function precedentOf(maze: Maze, line: string, first: number): Subplan[] {
  const [world, copy] = [0, 1].map(() => worldAfter({ ...maze, moves: MAX_MOVES }, line.slice(0, first)));
  const state = new AbstractState(copy);
  const [start, goals] = [state.save(), new Goals(state)];
  const macros: number[] = [];
  for (const move of line.slice(first) as Iterable<Move>) {
    const active = world.counters[ACTIVE_SHIELD];
    const cellOf = (shield: number): number => world.Position.cell[world.shields[shield]];
    const [from, other] = [cellOf(active), cellOf(3 - active)];
    const { journalLength } = world;
    if (!play(world, move) || move === 's') continue;
    const changed = world.journal
      .subarray(journalLength, world.journalLength)
      .filter((address, index) => index % 2 === 0 && address < world.grid.length);
    const agrees = (): boolean =>
      changed.every((cell) => pieceAt(world, cell) === pieceAt(copy, cell)) &&
      (state.isWon || cellOf(active) === OFF_GRID || state.canReach(cellOf(active)));
    const isWalk = state.has(state.open, from) && state.has(state.open, cellOf(active)) && agrees();
    // The other shield is named only where it makes a difference.
    for (const help of isWalk ? [] : [undefined, Math.max(other, 0)]) {
      const [before, macro] = [state.save(), macroOf(from, directionOf(move), help)];
      if (state.play(macro) && agrees() && macros.push(macro)) break;
      state.restore(before);
    }
  }
  state.restore(start);
  const roomOf = (macro: number): unknown => roomOfCell(world, cellOfMacro(macro));
  const leavesRoom = (index: number): boolean => roomOf(macros[index]) !== roomOf(macros[index + 1]);
  return Array.from(playAsSubplans(state, goals, macros, leavesRoom), ([subplan]) => subplan);
}
