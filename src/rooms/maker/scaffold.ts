import { isOnBorder } from '../../maze/board';
import { mazeWith, type Maze } from '../../maze/maze';
import { kindOfCode } from '../../maze/objects';
import type { MazeWorld } from '../../maze/world';
import { pick, type Random } from '../../solver/random';
import {
  codeOf,
  FLOOR_CODE,
  isLetterCode,
  layoutOf,
  MAX_ROOM_HEIGHT,
  MAX_ROOM_WIDTH,
  WALL_CODE,
  type Layout,
} from '../layout';
import { findCell, isFloor, type Site } from './mutations';
import { placesIn, type Place, type RoomRequest } from './request';

const MARGIN = 2;
const WALL_CHANCE = 0.1;

/** Room for a shield to get behind a letter on every side of the word, if the screen allows it. */
function bareOutline(length: number, isAcross: boolean): string[] {
  const along = length + 2 * MARGIN + 2;
  const [width, height] = isAcross
    ? [Math.min(MAX_ROOM_WIDTH, along), 8]
    : [9, Math.min(MAX_ROOM_HEIGHT, along)];
  return Array.from({ length: height }, () => '.'.repeat(width));
}

/** How far a word is from the middle of an outline, where its letters can come from every side. */
function offCentre({ at, direction }: Place, length: number, outline: readonly string[]): number {
  const [width, height] = direction === 'across' ? [length, 1] : [1, length];
  return Math.abs(2 * at.x + width - outline[0].length) + Math.abs(2 * at.y + height - outline.length);
}

/** A room with its size, its fixed walls and its blanks, and nothing in it. */
export function emptyRoom(
  spelling: string,
  request: RoomRequest,
  direction: Place['direction'],
  random: Random,
): Maze {
  const { length } = spelling;
  const outline = request.outline ?? bareOutline(length, direction === 'across');
  const all = placesIn(outline, length);
  const places = all.some((place) => place.direction === direction)
    ? all.filter((place) => place.direction === direction)
    : all;
  const distances = places.map((place) => offCentre(place, length, outline));
  const nearest = Math.min(...distances);
  const place = pick(
    random,
    places.filter((_, index) => distances[index] <= nearest + 1),
  );
  const width = outline[0].length;
  const grid = outline.map((row, y) =>
    Array.from({ length: width }, (_, x) =>
      x % (width - 1) === 0 || y % (outline.length - 1) === 0 || row[x] === '#' ? '#' : '.',
    ).join(''),
  );
  return mazeWith({ grid, start: 1, words: [{ spelling, ...place, opens: [], clue: request.clue ?? '' }] });
}

export function siteIn(room: Maze, world: MazeWorld, random: Random): Site {
  const layout = layoutOf(room.grid);
  const isFree = layout.map((code, cell) => Number(code === FLOOR_CODE && !isOnBorder(world, cell)));
  const staysOpen = new Uint8Array(layout.length);
  const [{ cells, codes }] = world.words;
  cells.forEach((cell, index) => {
    staysOpen[cell] = 1;
    // An x cannot be pushed, so it starts on its blank.
    if (!isLetterCode(codes[index])) isFree[cell] = 0;
  });
  return {
    random,
    width: world.width,
    cells: [...isFree.keys()].filter((cell) => isFree[cell]),
    isFree,
    staysOpen,
  };
}

/** The word already spelt, with a ledge for each letter that needs one, and the other objects strewn about. */
export function solvedLayout(
  room: Maze,
  world: MazeWorld,
  site: Site,
  objects: string,
  isBare: boolean,
): Layout {
  const layout = layoutOf(room.grid);
  const [{ cells, codes }] = world.words;
  cells.forEach((cell, index) => (layout[cell] = codes[index]));
  for (const cell of cells) {
    const front = cell + world.offsets[kindOfCode(layout[cell])!.gravitates ?? 0];
    if (isFloor(layout[front])) layout[front] = WALL_CODE;
  }
  for (const glyph of objects) {
    const cell = findCell(layout, site, isFloor);
    layout[cell < 0 ? layout.indexOf(FLOOR_CODE) : cell] = codeOf(glyph);
  }
  for (const cell of isBare ? [] : site.cells) {
    if (isFloor(layout[cell]) && site.random() < WALL_CHANCE) layout[cell] = WALL_CODE;
  }
  return layout;
}
