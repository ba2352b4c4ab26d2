import type { MazeEvent } from '../../maze/events';
import type { Maze } from '../../maze/maze';
import type { Move } from '../../maze/moves';
import { kindOf } from '../../maze/objects';
import { createMazeWorld, play, withEvents } from '../../maze/play';

export type MarkKind = 'word' | 'mask' | 'blast' | 'death';

export interface Mark {
  /** How many moves have been played once it has happened. */
  move: number;
  kind: MarkKind;
}

function kindOfMark(event: MazeEvent): MarkKind | null {
  if (event.type === 'solved') return 'word';
  if (event.type === 'exploded') return 'blast';
  if (event.type !== 'removed') return null;
  const kind = kindOf(event.glyph)!;
  if (kind.shield) return 'death';
  return kind.mask && event.cause === 'collected' ? 'mask' : null;
}

/** The moments of a game that the timeline marks. */
export function marksOf(maze: Maze, line: string): Mark[] {
  const world = createMazeWorld(maze);
  return [...line].flatMap((move, index) => {
    const kinds = withEvents(world, () => play(world, move as Move)).flatMap(
      (event) => kindOfMark(event) ?? [],
    );
    return [...new Set(kinds)].map((kind) => ({ move: index + 1, kind }));
  });
}
