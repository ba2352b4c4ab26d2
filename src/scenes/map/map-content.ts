import { glyphOf } from '../../maze/board';
import type { Point } from '../../maze/maze';
import { quarterOf } from '../../maze/quarters';
import { isSolved, pointOf } from '../../maze/status';
import { MAP_QUARTERS, type MazeWorld } from '../../maze/world';

/** Everything that the map may show: only what lies in a revealed quarter, and never a letter or a shield. */
export interface MapContent {
  /** Runs of wall along a row. `isFront` marks one with no wall below it. */
  walls: (Point & { length: number; isFront: boolean })[];
  /** Exits, and in Xor the masks still to collect. */
  objects: (Point & { glyph: string })[];
  /** The cells of unsolved words. */
  blanks: Point[];
}

export function mapContent(world: MazeWorld): MapContent {
  const isRevealed = (point: Point): boolean =>
    (world.counters[MAP_QUARTERS] & quarterOf(world, point)) !== 0;
  const isWall = (cell: number): boolean => world.Wall.present[world.grid[cell]] === 1;
  const content: MapContent = { walls: [], objects: [], blanks: [] };
  world.grid.forEach((entity, cell) => {
    const point = pointOf(world, cell);
    if (!isRevealed(point)) return;
    if (isWall(cell)) {
      const isFront = !isWall(cell + world.width);
      const run = content.walls.at(-1);
      if (run?.y === point.y && run.x + run.length === point.x && run.isFront === isFront) run.length++;
      else content.walls.push({ ...point, length: 1, isFront });
    } else if (world.Exit.present[entity] || (world.ruleSet.mapShowsMasks && world.Mask.present[entity])) {
      content.objects.push({ ...point, glyph: glyphOf(world, entity) });
    }
  });
  content.blanks = world.words
    .flatMap(({ cells }, word) => (isSolved(world, word) ? [] : cells))
    .map((cell) => pointOf(world, cell))
    .filter(isRevealed);
  return content;
}
