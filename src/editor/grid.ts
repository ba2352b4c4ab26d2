import { findGlyph, mazeWith, type Maze, type Point } from '../maze/maze';
import { FLOOR_GLYPH, kindOf, OBJECTS } from '../maze/objects';
import { contains, flood, samePoint, type Area } from './area';

// A draft is a `Maze` that may still have problems. An edit returns a new one that shares its unchanged rows, or
// the same one if nothing changed, which makes undo cheap and tells the picture what to draw again.

export const WALL_GLYPH = OBJECTS.find((kind) => kind.wall)!.glyph;

export interface Placement extends Point {
  glyph: string;
}

/** True if no edit tells the two apart. The solution is not an edit, but something known about the maze. */
export function isSameDraft(a: Maze, b: Maze): boolean {
  return (Object.keys(a) as (keyof Maze)[]).every(
    (key) => key === 'solution' || a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]),
  );
}

export function sizeOf({ grid }: Maze): { width: number; height: number } {
  return { width: grid[0].length, height: grid.length };
}

/** What can be edited. The border stays wall. */
export function interiorOf(maze: Maze): Area {
  const { width, height } = sizeOf(maze);
  return { x: 1, y: 1, width: width - 2, height: height - 2 };
}

/** '' off the grid. */
export function glyphAt({ grid }: Maze, { x, y }: Point): string {
  return grid[y]?.[x] ?? '';
}

export function isForceField(maze: Maze, cell: Point): boolean {
  return kindOf(glyphAt(maze, cell))?.filter !== undefined;
}

export function emptyMaze(width: number, height: number): Maze {
  const edge = WALL_GLYPH.repeat(width);
  const row = WALL_GLYPH + FLOOR_GLYPH.repeat(width - 2) + WALL_GLYPH;
  return mazeWith({ grid: [edge, ...new Array<string>(height - 2).fill(row), edge], start: 1 });
}

/** Drops the gates whose force fields have gone, and starts with a shield that is there. */
export function tidied(maze: Maze): Maze {
  const has = (shield: number): boolean => maze.grid.some((row) => row.includes(String(shield)));
  const other = maze.start === 1 ? 2 : 1;
  const isGate = (cell: Point): boolean => isForceField(maze, cell);
  return {
    ...maze,
    start: !has(maze.start) && has(other) ? other : maze.start,
    words: maze.words.every(({ opens }) => opens.every(isGate))
      ? maze.words
      : maze.words.map((word) => ({ ...word, opens: word.opens.filter(isGate) })),
  };
}

/** Writes glyphs inside the border, in order. There is one of each shield, so placing one moves it. */
export function place(maze: Maze, placements: readonly Placement[]): Maze {
  const interior = interiorOf(maze);
  const rows = new Map<number, string[]>();
  const write = ({ x, y }: Point, glyph: string): void => {
    if (!rows.has(y)) rows.set(y, [...maze.grid[y]]);
    rows.get(y)![x] = glyph;
  };
  const shields = new Map<string, Point>();
  for (const placement of placements) {
    if (!contains(interior, placement)) continue;
    if (kindOf(placement.glyph)?.shield) shields.set(placement.glyph, placement);
    else write(placement, placement.glyph);
  }
  for (const [glyph, cell] of shields) {
    for (const old of findGlyph(maze.grid, glyph)) {
      const isStillThere = (rows.get(old.y)?.[old.x] ?? glyph) === glyph;
      if (isStillThere && !samePoint(old, cell)) write(old, FLOOR_GLYPH);
    }
    write(cell, glyph);
  }
  const grid = maze.grid.map((row, y) => rows.get(y)?.join('') ?? row);
  return grid.every((row, y) => row === maze.grid[y]) ? maze : tidied({ ...maze, grid });
}

export function paint(maze: Maze, cells: readonly Point[], glyph: string): Maze {
  return place(
    maze,
    cells.map(({ x, y }) => ({ x, y, glyph })),
  );
}

/** The cells inside the border that hold what `start` holds and are joined to it by their sides. `start` is last. */
export function regionAt(maze: Maze, start: Point): Point[] {
  const interior = interiorOf(maze);
  if (!contains(interior, start)) return [];
  const glyph = glyphAt(maze, start);
  return flood(start, (cell) => contains(interior, cell) && glyphAt(maze, cell) === glyph).reverse();
}
