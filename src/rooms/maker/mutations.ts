import { pick, type Random } from '../../solver/random';
import { FLOOR_CODE, WALL_CODE, type Layout } from '../layout';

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
export const isWall = (code: number): boolean => code === WALL_CODE;
export const isObject = (code: number): boolean => !isFloor(code) && !isWall(code);

export function neighbourOf(cell: number, { random, width }: Site): number {
  return (
    cell +
    pick(random, [-1, 1, -width, width, -1, 1, -width, width, -1 - width, 1 - width, width - 1, width + 1])
  );
}

export function swap(layout: Layout, site: Site, a: number, b: number): boolean {
  if (!site.isFree[a] || !site.isFree[b] || layout[a] === layout[b]) return false;
  if ((isWall(layout[a]) && site.staysOpen[b]) || (isWall(layout[b]) && site.staysOpen[a])) return false;
  [layout[a], layout[b]] = [layout[b], layout[a]];
  return true;
}

export const nudge =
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

export const build: Mutation = (layout, site) => {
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
