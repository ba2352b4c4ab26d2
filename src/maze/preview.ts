import { DIRECTIONS } from './directions';
import { mark, undoTo } from './journal';
import { changedPieces, piecesOf, type Piece } from './pieces';
import { step } from './play';
import type { MazeWorld } from './world';

/** Where the letters would end after each step that the shield could take now. `movable` is from `movableEntities`. */
export function previewOfPushes(world: MazeWorld, movable: readonly number[]): Piece[] {
  const root = mark(world);
  const now = piecesOf(world, movable);
  return DIRECTIONS.flatMap((direction) => {
    if (!step(world, direction)) return [];
    const then = piecesOf(world, movable);
    undoTo(world, root);
    return changedPieces(now, then).filter(({ cell }) => cell >= 0);
  });
}
