import { glyphOf } from './board';
import { entitiesWith } from './load';
import type { MazeWorld } from './world';

/** An object as it stands in some position. */
export interface Piece {
  entity: number;
  glyph: string;
  /** Negative once it has left the grid. */
  cell: number;
}

/** Everything that a push or a fall can move. */
export function movableEntities(world: MazeWorld): number[] {
  const stores = [world.Pushable, world.HardPush, world.Gravitates];
  return [...new Set(stores.flatMap((store) => entitiesWith(world, store)))];
}

export function piecesOf(world: MazeWorld, entities: readonly number[]): Piece[] {
  return entities.map((entity) => ({
    entity,
    glyph: glyphOf(world, entity),
    cell: world.Position.cell[entity],
  }));
}

/** Those of `later` that have moved, flipped or gone. Both lists are of the same entities. */
export function changedPieces(earlier: readonly Piece[], later: readonly Piece[]): Piece[] {
  return later.filter(
    ({ cell, glyph }, index) => cell !== earlier[index].cell || glyph !== earlier[index].glyph,
  );
}
