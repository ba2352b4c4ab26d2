import type { Coded } from './coded';
import { mark, undoTo } from './journal';
import type { Maze } from './maze';
import type { Move } from './moves';
import { createMazeWorld, play, playAll } from './play';
import { activeShieldNumber, statusOf } from './status';
import type { MazeWorld } from './world';

/** What went wrong with a move list. Its values are the move's `number`, from 1, and the `move`. */
export type MoveFault = Coded<'refused' | 'noOtherShield' | 'noShieldLeft' | 'noMovesLeft'>;

export interface Trial {
  /** The moves worth playing: all accepted ones of a list that wins, or else those up to the fault. */
  moves: string;
  fault: MoveFault | null;
  isWon: boolean;
}

/** True if a list stopped at a move that could not be made, and not at a loss. */
export function isRefusal(fault: MoveFault | null): boolean {
  return fault?.code === 'refused' || fault?.code === 'noOtherShield';
}

/** Tries a move list from the present position, and leaves the position as it was. */
export function tryMoves(world: MazeWorld, list: string): Trial {
  const before = mark(world);
  let accepted = '';
  let refusal: Trial | null = null;
  let index = 0;
  for (; index < list.length && statusOf(world) === 'playing'; index++) {
    const move = list[index] as Move;
    if (play(world, move)) {
      accepted += move;
    } else {
      const code = move === 's' ? 'noOtherShield' : 'refused';
      refusal ??= { moves: accepted, fault: { code, values: { number: index + 1, move } }, isWon: false };
    }
  }
  const status = statusOf(world);
  const code = activeShieldNumber(world) === null ? 'noShieldLeft' : 'noMovesLeft';
  undoTo(world, before);
  // A recorded game may include bumps into walls, so refusals are a fault only in a list that does not win.
  if (status === 'won') return { moves: accepted, fault: null, isWon: true };
  const loss: MoveFault = { code, values: { number: index, move: list[index - 1] } };
  return refusal ?? { moves: accepted, fault: status === 'lost' ? loss : null, isWon: false };
}

/** The moves that count in a maze's solution if it wins, or else ''. Only this may serve as par. */
export function verifiedSolution(maze: Maze): string {
  if (maze.solution === '') return '';
  const { moves, isWon } = tryMoves(createMazeWorld(maze), maze.solution);
  return isWon ? moves : '';
}

/** Plays the moves one by one, as a player would, and takes them back. */
export function winsFrom(world: MazeWorld, moves: string): boolean {
  const start = mark(world);
  playAll(world, moves);
  const isWon = statusOf(world) === 'won';
  undoTo(world, start);
  return isWon;
}
