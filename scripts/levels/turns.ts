import type { MazeEvent } from '../../src/maze/events';
import type { Maze } from '../../src/maze/maze';
import type { Move } from '../../src/maze/moves';
import { isLetter, kindOf } from '../../src/maze/objects';
import { createMazeWorld, play, withEvents } from '../../src/maze/play';
import type { MazeWorld } from '../../src/maze/world';

export interface Turn {
  /** Its place in the solution, from 0. */
  index: number;
  events: MazeEvent[];
  /** As the move left it. Every turn shares one world, so look at it before taking the next. */
  world: MazeWorld;
}

/** Plays a maze's stored solution, a move at a time. */
export function* turnsOf(maze: Maze): Generator<Turn> {
  const world = createMazeWorld(maze);
  for (const [index, move] of [...maze.solution].entries()) {
    yield { index, events: withEvents(world, () => play(world, move as Move)), world };
  }
}

export function isLetterMoving(event: MazeEvent): boolean {
  return event.type === 'exploded' || (event.type === 'moved' && isLetter(kindOf(event.glyph)!));
}

/** True for a push or a release: a move that makes a letter move or explode. */
export function movesLetter(events: readonly MazeEvent[]): boolean {
  return events.some(isLetterMoving);
}

/** False for shields, map pieces, switches and exits, which are no part of a puzzle's arrangement. */
export function isPuzzlePiece(glyph: string): boolean {
  const kind = kindOf(glyph);
  return kind !== undefined && !kind.shield && !kind.mapPiece && !kind.wallSwitch && !kind.exit;
}

/** The cells in which a move changed the arrangement. */
export function changedCells(events: readonly MazeEvent[]): number[] {
  return events.flatMap((event) => {
    if (event.type === 'moved' && isPuzzlePiece(event.glyph)) return [event.cell, event.to];
    if (event.type === 'flipped') return [event.cell];
    const isTaken = event.type === 'removed' && event.cause !== 'dissolved';
    return isTaken && isPuzzlePiece(event.glyph) ? [event.cell] : [];
  });
}
