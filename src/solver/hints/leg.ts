import type { MazeEvent } from '../../maze/events';
import { mark, undoTo } from '../../maze/journal';
import type { Move } from '../../maze/moves';
import { FLOOR_GLYPH, isLetter, kindOf } from '../../maze/objects';
import { play, withEvents } from '../../maze/play';
import { activeShield } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';

/** The part of a winning line up to its next word, mask or the exit. */
export interface Leg {
  moves: string;
  /** The cell that each move is made from. */
  cells: number[];
  /** The word that it ends by spelling, if it does. */
  word: number | null;
  /** The first letter that it disturbs, or else what it ends by reaching. Its cell is where it is now. */
  object: { glyph: string; cell: number };
}

function endsLeg(event: MazeEvent): boolean {
  if (event.type === 'solved') return true;
  return (
    event.type === 'removed' &&
    (event.cause === 'entered' || (event.cause === 'collected' && kindOf(event.glyph)!.mask === true))
  );
}

/** Leaves the world as it was. */
export function firstLeg(world: MazeWorld, way: string): Leg {
  const root = mark(world);
  const cells: number[] = [];
  let letter: Leg['object'] | undefined;
  let end: MazeEvent | undefined;
  while (!end && cells.length < way.length) {
    const move = way[cells.length] as Move;
    cells.push(world.Position.cell[activeShield(world)]);
    for (const event of withEvents(world, () => play(world, move))) {
      if ((event.type === 'moved' || event.type === 'woken') && isLetter(kindOf(event.glyph)!))
        letter ??= event;
      if (endsLeg(event)) end ??= event;
    }
  }
  undoTo(world, root);
  const word = end?.type === 'solved' ? end.word : null;
  const { glyph, cell } =
    letter ?? (end?.type === 'removed' ? end : { glyph: FLOOR_GLYPH, cell: world.words[word!].cells[0] });
  return { moves: way.slice(0, cells.length), cells, word, object: { glyph, cell } };
}
