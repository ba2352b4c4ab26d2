import { remove } from '../../maze/board';
import { FLOOR, type MazeWorld } from '../../maze/world';
import { distancesTo } from '../distances';
import { setOfCode } from '../letter-sets';

const OUT_OF_PLAY = 3;

/**
 * Takes away the optional things to collect that lie far from every letter, blank and teleport. A shield walks over
 * them as over floor, but a search would try each set of them in turn.
 */
export function withoutLitter(world: MazeWorld): MazeWorld {
  const { grid, Glyph, Teleport, Wall, Mask, MapPiece, WallSwitch, words } = world;
  if (words.length === 0) return world;
  const busy = [...grid.keys()].filter(
    (cell) => setOfCode(Glyph.code[grid[cell]]) !== 0 || Teleport.present[grid[cell]] !== 0,
  );
  const mayStand = (cell: number): boolean => Wall.present[grid[cell]] === 0;
  const distances = distancesTo(
    world,
    { mayStand },
    [...busy, ...words.flatMap(({ cells }) => [...cells])],
    [],
  );
  grid.forEach((entity, cell) => {
    const isCollectable =
      (Mask.present[entity] | MapPiece.quarter[entity] | WallSwitch.present[entity]) !== 0;
    if (entity !== FLOOR && isCollectable && distances[cell] >= OUT_OF_PLAY)
      remove(world, entity, 'dissolved');
  });
  world.journalLength = 0;
  return world;
}
