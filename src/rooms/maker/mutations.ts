import { axisOf, DIRECTIONS } from '../../maze/directions';
import { kindOfCode } from '../../maze/objects';
import { pick, type Random } from '../../solver/random';
import { MEMBERS } from '../families';
import { EXIT_CODE, FLOOR_CODE, isLetterCode, WALL_CODE, type Layout } from '../layout';

/** Where a mutation may work. */
export interface Site {
  random: Random;
  width: number;
  /** The cells that may change, as a list and as a flag for each cell. */
  cells: readonly number[];
  isFree: Uint8Array;
  /** 1 for a cell that must not become a wall. */
  staysOpen: Uint8Array;
}

/** Changes a layout a little. Returns false if it found nothing to do. */
export type Mutation = (layout: Layout, site: Site) => boolean;

const TRIES = 40;

/** A random free cell whose code passes the test, or -1. */
export function findCell(layout: Layout, { random, cells }: Site, test: (code: number) => boolean): number {
  for (let tries = 0; tries < TRIES; tries++) {
    const cell = pick(random, cells);
    if (test(layout[cell])) return cell;
  }
  return -1;
}

export const isFloor = (code: number): boolean => code === FLOOR_CODE;
const isWall = (code: number): boolean => code === WALL_CODE;
const isObject = (code: number): boolean => !isFloor(code) && !isWall(code);

function neighbourOf(cell: number, { random, width }: Site): number {
  return (
    cell +
    pick(random, [-1, 1, -width, width, -1, 1, -width, width, -1 - width, 1 - width, width - 1, width + 1])
  );
}

function swap(layout: Layout, site: Site, a: number, b: number): boolean {
  if (!site.isFree[a] || !site.isFree[b] || layout[a] === layout[b]) return false;
  if ((isWall(layout[a]) && site.staysOpen[b]) || (isWall(layout[b]) && site.staysOpen[a])) return false;
  [layout[a], layout[b]] = [layout[b], layout[a]];
  return true;
}

const nudge =
  (test: (code: number) => boolean): Mutation =>
  (layout, site) => {
    const cell = findCell(layout, site, test);
    return cell >= 0 && swap(layout, site, cell, neighbourOf(cell, site));
  };

const jump: Mutation = (layout, site) =>
  swap(layout, site, findCell(layout, site, isObject), findCell(layout, site, isFloor));

const exchange: Mutation = (layout, site) =>
  swap(layout, site, findCell(layout, site, isObject), findCell(layout, site, isObject));

/** Moves an object, and puts a wall beside it: a letter that gravitates needs one to stay where it is put. */
const perch: Mutation = (layout, site) => {
  const to = findCell(layout, site, isFloor);
  if (!swap(layout, site, findCell(layout, site, isObject), to)) return false;
  const ledge = to + pick(site.random, [-1, 1, -site.width, site.width]);
  if (site.isFree[ledge] && !site.staysOpen[ledge] && isFloor(layout[ledge])) layout[ledge] = WALL_CODE;
  return true;
};

const build: Mutation = (layout, site) => {
  const cell = findCell(layout, site, isFloor);
  if (cell < 0 || site.staysOpen[cell]) return false;
  layout[cell] = WALL_CODE;
  return true;
};

const dig: Mutation = (layout, site) => {
  const cell = findCell(layout, site, isWall);
  if (cell < 0 || [-1, 1, -site.width, site.width].every((step) => isWall(layout[cell + step]))) return false;
  layout[cell] = FLOOR_CODE;
  return true;
};

/** Those that keep a room's objects as they are. One that stands twice is twice as likely. */
export const REARRANGEMENTS: readonly Mutation[] = [
  nudge(isObject),
  nudge(isObject),
  nudge(isObject),
  jump,
  jump,
  perch,
  exchange,
  nudge(isWall),
  build,
  dig,
];

/** Takes a letter a step or two, or anywhere, as any letter of its family: a push back may flip it. */
const strew: Mutation = (layout, site) => {
  const { random } = site;
  const from = findCell(layout, site, isLetterCode);
  if (from < 0) return false;
  const to = random() < 0.6 ? neighbourOf(from, site) : pick(random, site.cells);
  if (isWall(layout[to]) && site.isFree[to]) layout[to] = FLOOR_CODE;
  layout[from] = pick(random, MEMBERS[layout[from]]);
  swap(layout, site, from, to);
  return true;
};

/**
 * Undoes a push: takes a letter back along an axis that it can be pushed on, with room for a shield behind it,
 * and a ledge if it gravitates. This keeps a room winnable far more often than chance does.
 */
const pull: Mutation = (layout, site) => {
  const { random, width, isFree, staysOpen } = site;
  const from = findCell(layout, site, isLetterCode);
  if (from < 0) return false;
  const offsets = [0, -1, 1, -width, width];
  const code = pick(random, MEMBERS[layout[from]]);
  const { pushable = 0, hardPush = 0, gravitates = 0 } = kindOfCode(code)!;
  const direction = pick(random, DIRECTIONS.filter((way) => (pushable | hardPush) & axisOf(way)));
  const isClear = (cell: number): boolean => isFree[cell] === 1 && !isObject(layout[cell]);
  const back = -offsets[direction];
  // It may have fallen after the push, and slid or been pushed more than once.
  let to = from;
  while (gravitates && random() < 0.4 && isFloor(layout[to - offsets[gravitates]])) to -= offsets[gravitates];
  do to += back;
  while (random() < 0.3 && isFloor(layout[to]) && isClear(to + back));
  if (!isClear(to)) return false;
  layout[from] = FLOOR_CODE;
  layout[to] = code;
  if (isClear(to + back)) layout[to + back] = FLOOR_CODE;
  const front = to + offsets[gravitates];
  if (isClear(front) && !staysOpen[front]) layout[front] = WALL_CODE;
  return true;
};

const moveExit: Mutation = (layout, site) =>
  swap(layout, site, layout.indexOf(EXIT_CODE), findCell(layout, site, isWall));

/** Walls up the floor of the outermost row or column that has any. */
const crop: Mutation = (layout, { random, width, cells, staysOpen }) => {
  const sign = pick(random, [-1, 1]);
  const isRow = random() < 0.5;
  const depthOf = (cell: number): number => sign * (isRow ? Math.floor(cell / width) : cell % width);
  const floor = cells.filter((cell) => isFloor(layout[cell]) && !staysOpen[cell]);
  const edge = Math.max(...floor.map(depthOf));
  for (const cell of floor) if (depthOf(cell) === edge) layout[cell] = WALL_CODE;
  return floor.length > 0;
};

/** Takes away a wall beside a letter or a blank. If the room can still be won, a letter may be doing its job. */
const undermine: Mutation = (layout, site) => {
  const { random, width, cells, staysOpen } = site;
  const near = pick(
    random,
    cells.filter((cell) => staysOpen[cell] || isLetterCode(layout[cell])),
  );
  const cell = near + pick(random, [-1, 1, -width, width]);
  if (!site.isFree[cell] || !isWall(layout[cell])) return false;
  layout[cell] = FLOOR_CODE;
  return true;
};

/** The maker's, which spend most of their tries on the letters. */
export const INVENTIONS: readonly Mutation[] = [
  ...REARRANGEMENTS,
  strew,
  strew,
  pull,
  pull,
  pull,
  undermine,
  undermine,
  moveExit,
];

/** For a room that has its idea, and wants only to be smaller and neater. */
export const TRIMMINGS: readonly Mutation[] = [
  crop,
  crop,
  build,
  build,
  nudge(isWall),
  nudge(isObject),
  moveExit,
  moveExit,
];
