import { pointText } from '../maze/check';
import type { Maze, Point } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { cellsOf, contains, flood, neighboursOf, type Area } from './area';
import { glyphAt, WALL_GLYPH } from './grid';

/** Cells from the open maze outside a room to its floor, which are wall for now. */
export interface Door {
  outside: Point;
  cells: Point[];
}

/** The keys of the cells that `flood` finds. */
function floodKeys(start: Point, isOpen: (cell: Point) => boolean): Set<string> {
  return new Set(flood(start, isOpen).map(pointText));
}

/** The shortest tunnel from a cell of the area's edge to floor, which keeps off the rest of that edge. */
function tunnelFrom(maze: Maze, area: Area, mouth: Point, isGoal: (cell: Point) => boolean): Point[] | null {
  const core = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 2 };
  const tunnels = glyphAt(maze, mouth) === WALL_GLYPH ? [[mouth]] : [];
  const seen = new Set<string>();
  for (const tunnel of tunnels) {
    const around = neighboursOf(tunnel.at(-1)!);
    if (around.some(isGoal)) return tunnel;
    for (const next of around) {
      if (seen.has(pointText(next)) || !contains(core, next) || glyphAt(maze, next) !== WALL_GLYPH) continue;
      seen.add(pointText(next));
      tunnels.push([...tunnel, next]);
    }
  }
  return null;
}

/**
 * The doors that could be cut from the open maze to a goal in the walled room in `area`. There is one list for each
 * separate part of the maze that touches the room, and `cells` are that part's.
 */
export function doorsBySide(
  maze: Maze,
  area: Area,
  isGoal: (cell: Point) => boolean,
): { cells: Set<string>; doors: Door[] }[] {
  const isOutside = (cell: Point): boolean => !contains(area, cell) && glyphAt(maze, cell) !== WALL_GLYPH;
  const sides: ReturnType<typeof doorsBySide> = [];
  for (const mouth of cellsOf(area)) {
    for (const outside of neighboursOf(mouth).filter(isOutside)) {
      let side = sides.find(({ cells }) => cells.has(pointText(outside)));
      if (!side) sides.push((side = { cells: floodKeys(outside, isOutside), doors: [] }));
      const cells = tunnelFrom(maze, area, mouth, isGoal);
      if (cells) side.doors.push({ outside, cells });
    }
  }
  return sides;
}

/** The cells to which a shield can walk from `start` without pushing anything. */
export function floorAround(grid: readonly string[], start: Point): Set<string> {
  return floodKeys(start, ({ x, y }) => grid[y][x] === FLOOR_GLYPH);
}
