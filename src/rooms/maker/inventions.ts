import { axisOf, DIRECTIONS } from '../../maze/directions';
import { kindOfCode } from '../../maze/objects';
import { pick } from '../../solver/random';
import { MEMBERS } from '../families';
import { EXIT_CODE, FLOOR_CODE, isLetterCode, WALL_CODE, type Layout } from '../layout';
import {
  build,
  findCell,
  isFloor,
  isObject,
  isWall,
  neighbourOf,
  nudge,
  REARRANGEMENTS,
  swap,
  type Mutation,
  type Site,
} from './mutations';

// The maker's own mutations, which know how letters behave.

/** By direction. */
const offsetsOf = ({ width }: Site): number[] => [0, -1, 1, -width, width];

const isClear = (layout: Layout, { isFree }: Site, cell: number): boolean =>
  isFree[cell] === 1 && !isObject(layout[cell]);

function addLedge(layout: Layout, site: Site, cell: number): void {
  if (isClear(layout, site, cell) && !site.staysOpen[cell]) layout[cell] = WALL_CODE;
}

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
  const { random } = site;
  const from = findCell(layout, site, isLetterCode);
  if (from < 0) return false;
  const offsets = offsetsOf(site);
  const code = pick(random, MEMBERS[layout[from]]);
  const { pushable = 0, hardPush = 0, gravitates = 0 } = kindOfCode(code)!;
  const direction = pick(
    random,
    DIRECTIONS.filter((way) => (pushable | hardPush) & axisOf(way)),
  );
  const back = -offsets[direction];
  // It may have fallen after the push, and slid or been pushed more than once.
  let to = from;
  while (gravitates && random() < 0.4 && isFloor(layout[to - offsets[gravitates]])) to -= offsets[gravitates];
  do to += back;
  while (random() < 0.3 && isFloor(layout[to]) && isClear(layout, site, to + back));
  if (!isClear(layout, site, to)) return false;
  layout[from] = FLOOR_CODE;
  layout[to] = code;
  if (isClear(layout, site, to + back)) layout[to + back] = FLOOR_CODE;
  addLedge(layout, site, to + offsets[gravitates]);
  return true;
};

/** Puts a gravitating letter one push away from running into a bomb or a letter that flips. */
const aim: Mutation = (layout, site) => {
  const { random, width } = site;
  const from = findCell(layout, site, (code) => kindOfCode(code)?.gravitates !== undefined);
  const target = findCell(
    layout,
    site,
    (code) => (kindOfCode(code)?.explodes ?? kindOfCode(code)?.flips) !== undefined,
  );
  if (from < 0 || target < 0 || from === target) return false;
  const code = layout[from];
  const fall = offsetsOf(site)[kindOfCode(code)!.gravitates!];
  const side = pick(random, [-1, 1]) * (Math.abs(fall) === 1 ? width : 1);
  const brink = target - 2 * fall;
  const cleared = [target - fall, brink, brink + side, brink + 2 * side];
  layout[from] = FLOOR_CODE;
  const isPossible = cleared.every((cell) => isClear(layout, site, cell));
  for (const cell of isPossible ? cleared : []) layout[cell] = FLOOR_CODE;
  layout[isPossible ? brink + side : from] = code;
  if (!isPossible) return false;
  layout[target] = pick(random, MEMBERS[layout[target]]);
  addLedge(layout, site, brink + side + fall);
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
  aim,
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
