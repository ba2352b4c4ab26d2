import { DIRECTION_NAMES } from './directions';

import { mark, undoTo } from './journal';
import { directionOf, type Move } from './moves';
import { play, playAll } from './play';
import { activeShieldNumber, statusOf } from './status';
import type { MazeWorld } from './world';

export interface Trial {
  /** The moves worth playing: all accepted ones of a list that wins, or else those up to the fault. */
  moves: string;
  /** What went wrong and at which move of the list, or '' if nothing did. */
  fault: string;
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
      const why =
        move === 's'
          ? 'there is no other shield'
          : `the shield cannot go ${DIRECTION_NAMES[directionOf(move)]}`;
      refusal ??= { moves: accepted, fault: `Move ${index + 1} (${move}) is refused: ${why}.` };
    }
  }
  const status = statusOf(world);
  const loss = activeShieldNumber(world) === null ? 'no shield is left' : 'no moves are left';
  undoTo(world, before);
  // A recorded game may include bumps into walls, so refusals are a fault only in a list that does not win.
  if (status === 'won') return { moves: accepted, fault: '' };
  return (
    refusal ?? { moves: accepted, fault: status === 'lost' ? `Move ${index} loses the maze: ${loss}.` : '' }
  );
}

/** Plays the moves one by one, as a player would, and takes them back. */
export function winsFrom(world: MazeWorld, moves: string): boolean {
  const start = mark(world);
  playAll(world, moves);
  const isWon = statusOf(world) === 'won';
  undoTo(world, start);
  return isWon;
}
