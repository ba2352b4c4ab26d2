import { glyphOf } from '../../maze/board';
import type { Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { quarterOf } from '../../maze/quarters';
import { isRoomDone } from '../../maze/rooms';
import { isSolved, pointOf } from '../../maze/status';
import { MAP_QUARTERS, type MazeWorld } from '../../maze/world';

/** Everything that the map may show: the shields, and otherwise only what lies in a revealed quarter. Never a letter. */
export interface MapContent {
  /** Runs of wall along a row. `isFront` marks one with no wall below it. */
  walls: (Point & { length: number; isFront: boolean })[];
  /** Shields, exits, and in Xor the masks still to collect. */
  objects: (Point & { glyph: string })[];
  fields: (Point & { glyph: string; isGate: boolean })[];
  /** The cells of unsolved words. */
  blanks: Point[];
  /** The middles of the rooms that are finished. */
  ticks: Point[];
}

/** A bare map is that of 1987, with no shields, fields or ticks, and nothing beyond its quarters. */
export function mapContent(world: MazeWorld, isBare: boolean): MapContent {
  const isRevealed = (point: Point): boolean =>
    (world.counters[MAP_QUARTERS] & quarterOf(world, point)) !== 0;
  const isWall = (cell: number): boolean => world.Wall.present[world.grid[cell]] === 1;
  const gates = new Set(world.words.flatMap((word) => word.gates));
  const content: MapContent = { walls: [], objects: [], fields: [], blanks: [], ticks: [] };
  world.grid.forEach((entity, cell) => {
    const point = pointOf(world, cell);
    if (!isBare && world.Shield.number[entity])
      content.objects.push({ ...point, glyph: glyphOf(world, entity) });
    if (!isRevealed(point)) return;
    if (isWall(cell)) {
      const isFront = !isWall(cell + world.width);
      const run = content.walls.at(-1);
      if (run?.y === point.y && run.x + run.length === point.x && run.isFront === isFront) run.length++;
      else content.walls.push({ ...point, length: 1, isFront });
    } else if (world.Exit.present[entity] || (world.ruleSet.mapShowsMasks && world.Mask.present[entity])) {
      content.objects.push({ ...point, glyph: glyphOf(world, entity) });
    } else if (!isBare && kindOf(glyphOf(world, entity))?.filter) {
      content.fields.push({ ...point, glyph: glyphOf(world, entity), isGate: gates.has(cell) });
    }
  });
  content.blanks = world.words.flatMap(({ cells }, word) => {
    const points = isSolved(world, word) ? [] : cells.map((cell) => pointOf(world, cell));
    return !isBare && points.some(isRevealed) ? points : points.filter(isRevealed);
  });
  content.ticks = (isBare ? [] : world.maze.rooms)
    .filter((room) => isRoomDone(world, room))
    .map(({ from, to }) => ({ x: (from.x + to.x + 1) / 2, y: (from.y + to.y + 1) / 2 }));
  return content;
}
