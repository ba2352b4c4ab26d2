import { remove } from '../../maze/board';
import type { MazeWorld } from '../../maze/world';
import { distancesTo } from '../distances';
import { setOfCode } from '../letter-sets';

/**
 * Takes out the things to collect that no win needs, if they lie away from every letter, fall, blank and teleport. A shield
 * walks over them as over floor, but a search would try each set of them in turn. A letter may yet meet one, so
 * what is planned without them must be replayed with them.
 */
export function withoutLitter(world: MazeWorld, outOfPlay: number): MazeWorld {
  const { grid, offsets, words, Glyph, Gravitates, Teleport, Wall, Mask, MapPiece, WallSwitch } = world;
  const areMasksGoals = world.ruleSet.exitNeeds === 'masks';
  const mayStand = (cell: number): boolean => Wall.present[grid[cell]] === 0;
  const busy = [...grid.keys()].filter(
    (cell) => setOfCode(Glyph.code[grid[cell]]) !== 0 || Teleport.present[grid[cell]] !== 0,
  );
  const distances = distancesTo(
    world,
    { mayStand },
    [...busy, ...words.flatMap(({ cells }) => [...cells])],
    [],
  );
  for (const start of busy) {
    const gravity = Gravitates.direction[grid[start]];
    for (let cell = start; gravity !== 0 && mayStand(cell); cell += offsets[gravity]) distances[cell] = 0;
  }
  grid.forEach((entity, cell) => {
    const isCollectable =
      (MapPiece.quarter[entity] | WallSwitch.present[entity] | (areMasksGoals ? 0 : Mask.present[entity])) !==
      0;
    if (isCollectable && distances[cell] >= outOfPlay) remove(world, entity, 'dissolved');
  });
  world.journalLength = 0;
  return world;
}
