import { pointText } from '../maze/check';
import { findGlyph, type Maze, type Point } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { createMazeWorld, playAll } from '../maze/play';
import { gridOf, isSolved } from '../maze/status';
import { areaBetween, areaOfWord, cellsOf, contains, lastCellOf, overlaps, shifted, type Area } from './area';
import { doorsBySide, floorAround, type Door } from './doors';
import { glyphAt, paint, place, WALL_GLYPH } from './grid';
import { cutArea, shiftedWord } from './pieces';
import { cornersOf } from './regions';

const [SHIELD, EXIT] = ['1', '>'];
/** Cutting through a wall that the author drew counts as this many cells of tunnel. */
const DRAWN_WALL_COST = 10;
/** The floor that a word needs: past its ends, and across it. */
const SPARE_ALONG = 4;
const ROOM_BREADTH = 6;

/** The area with its walls. A side that lies against an unbroken wall uses that, and any other gives up its own edge. */
export function frameOf(maze: Maze, area: Area): Area {
  const last = lastCellOf(area);
  const beyond = (from: Point, to: Point, by: Point): number =>
    Number(cellsOf(areaBetween(from, to)).every((cell) => glyphAt(maze, shifted(cell, by)) === WALL_GLYPH));
  const [topRight, bottomLeft] = [
    { x: last.x, y: area.y },
    { x: area.x, y: last.y },
  ];
  return areaBetween(
    {
      x: area.x - beyond(area, bottomLeft, { x: -1, y: 0 }),
      y: area.y - beyond(area, topRight, { x: 0, y: -1 }),
    },
    {
      x: last.x + beyond(topRight, last, { x: 1, y: 0 }),
      y: last.y + beyond(bottomLeft, last, { x: 0, y: 1 }),
    },
  );
}

/** What the maker is given for an area, to keep the walls that are there. */
export function outlineOf(maze: Maze, area: Area): string[] {
  const { x, y, width, height } = frameOf(maze, area);
  return maze.grid.slice(y, y + height).map((row) => row.slice(x, x + width).replace(/[^#]/g, FLOOR_GLYPH));
}

/** The same with no walls kept, and no more floor than a word needs: open halls make slack puzzles. */
export function snugOutline(maze: Maze, area: Area, wordLength: number): string[] {
  const { width, height } = frameOf(maze, area);
  const along = wordLength + SPARE_ALONG;
  const isAcross = width >= wordLength + 2;
  const isFloor = (at: number, length: number, wanted: number): boolean => {
    const first = Math.max(1, (length - wanted) >> 1);
    return at >= first && at < first + wanted;
  };
  const glyph = (x: number, y: number): string =>
    isFloor(x, width, isAcross ? along : ROOM_BREADTH) && isFloor(y, height, isAcross ? ROOM_BREADTH : along)
      ? FLOOR_GLYPH
      : WALL_GLYPH;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyph(x, y)).join(''),
  );
}

function opened(maze: Maze, { cells }: Door): Maze {
  return paint(maze, cells, FLOOR_GLYPH);
}

/** A made room where it stands in a larger maze. */
class Site {
  readonly start: Point;

  constructor(
    private readonly room: Maze,
    private readonly area: Area,
    private readonly corner: Point,
  ) {
    this.start = shifted(findGlyph(room.grid, SHIELD)[0], corner);
  }

  /** The floor within the shield's reach once the room's solution has spelt the word, or null if it no longer does. */
  reachAfterSolving(maze: Maze): Set<string> | null {
    const { room, area, start } = this;
    const isKept = (glyph: string, cell: Point): boolean => glyph === WALL_GLYPH || contains(area, cell);
    const grid = maze.grid.map((row, y) =>
      Array.from(row, (glyph, x) => (isKept(glyph, { x, y }) ? glyph : FLOOR_GLYPH)).join(''),
    );
    const words = [shiftedWord(room.words[0], this.corner)];
    const world = createMazeWorld(paint({ ...room, grid, words, rooms: [] }, [start], SHIELD));
    playAll(world, room.solution);
    const after = gridOf(world);
    const [shield] = findGlyph(after, SHIELD);
    return isSolved(world, 0) && shield ? floorAround(after, shield) : null;
  }
}

export interface Placed {
  maze: Maze;
  /** How many doors were cut, or null if the room has the maze's only shield and exit, and needs none. */
  doors: number | null;
}

/** Cuts one door to each part of the maze around, where that leaves the room's solution working. */
function withDoors(sealed: Maze, before: Maze, area: Area, site: Site): Placed {
  const cost = ({ cells }: Door): number =>
    cells.length + DRAWN_WALL_COST * cells.filter((cell) => glyphAt(before, cell) === WALL_GLYPH).length;
  const shields = ['1', '2'].flatMap((shield) => findGlyph(sealed.grid, shield)).map(pointText);
  const [atFirst, atLast] = [floorAround(sealed.grid, site.start), site.reachAfterSolving(sealed)];
  const sidesFor = (floor: Set<string> | null): ReturnType<typeof doorsBySide> =>
    doorsBySide(sealed, area, (cell) => floor?.has(pointText(cell)) === true);
  const waysOut = sidesFor(atLast);
  let [maze, doors] = [sealed, 0];
  sidesFor(atFirst).forEach((wayIn, index) => {
    const isWayIn = shields.some((shield) => wayIn.cells.has(shield));
    const candidates = (isWayIn ? wayIn : waysOut[index]).doors.sort((a, b) => cost(a) - cost(b));
    // A door is best if the shield can also leave by it, once the word is spelt.
    const letsOut = (door: Door): boolean | undefined =>
      site.reachAfterSolving(opened(maze, door))?.has(pointText(door.outside));
    const door =
      candidates.find(letsOut) ??
      (isWayIn ? candidates.find((other) => letsOut(other) === false) : undefined);
    if (door) [maze, doors] = [opened(maze, door), doors + 1];
  });
  return { maze, doors };
}

/**
 * Puts a room that was made for an area's outline in its place. No cell outside the area changes. A shield or an
 * exit elsewhere in the maze serves in place of the room's own, and doors then join the two.
 */
export function placeRoom(before: Maze, area: Area, room: Maze): Placed {
  const { x, y } = frameOf(before, area);
  const corner = { x, y };
  const cleared = cutArea(before, area);
  const has = (glyph: string): boolean => findGlyph(cleared.grid, glyph).length > 0;
  const hasShield = has('1') || has('2');
  const cells = cellsOf(area).map((cell) => ({
    ...cell,
    glyph: glyphAt(room, shifted(cell, { x: -x, y: -y })),
  }));
  const base = {
    ...cleared,
    moves: Math.max(cleared.moves, room.moves),
    words: [
      ...cleared.words.filter((word) => !overlaps(area, areaOfWord(word))),
      shiftedWord(room.words[0], corner),
    ],
    rooms: [...cleared.rooms, { ...cornersOf(area), text: room.rooms[0]?.text ?? '' }],
  };
  const withExitAs = (exit: string): Maze => {
    const instead: Record<string, string | undefined> = {
      [SHIELD]: hasShield ? FLOOR_GLYPH : SHIELD,
      [EXIT]: exit,
    };
    return place(
      base,
      cells.map((cell) => ({ ...cell, glyph: instead[cell.glyph] ?? cell.glyph })),
    );
  };
  if (!hasShield && !has(EXIT) && cleared.words.length === 0) return { maze: withExitAs(EXIT), doors: null };

  // An exit may have served to stop a letter, which floor would not.
  const site = new Site(room, area, corner);
  const exit =
    (has(EXIT) && [FLOOR_GLYPH, WALL_GLYPH].find((glyph) => site.reachAfterSolving(withExitAs(glyph)))) ||
    EXIT;
  return withDoors(withExitAs(exit), before, area, site);
}
