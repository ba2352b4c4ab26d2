import { DIRECTIONS, HORIZONTAL, VERTICAL } from '../maze/directions';
import { isSpellable } from '../maze/maze';
import { isLetter, OBJECTS, type ObjectKind } from '../maze/objects';
import type { MazeWorld } from '../maze/world';

// A set of letters is a number with one bit for each row of the object table that can move, be struck or be spelt.

const BITS = 32;

const isActive = (kind: ObjectKind): boolean => isLetter(kind) || Boolean(kind.flips ?? kind.explodes);
const FLIP_RESULTS = OBJECTS.flatMap(({ flips }) => (flips ? [flips.horizontal, flips.vertical] : []));
const TRACKED = OBJECTS.filter(
  (kind) => isActive(kind) || isSpellable(kind.glyph) || FLIP_RESULTS.includes(kind.glyph),
);

const codeOf = (glyph: string): number => glyph.charCodeAt(0);
const SETS_BY_CODE = new Int32Array(Math.max(...OBJECTS.map(({ glyph }) => codeOf(glyph))) + 1);
TRACKED.slice(0, BITS).forEach(({ glyph }, bit) => (SETS_BY_CODE[codeOf(glyph)] = 1 << bit));

/** The set of just this glyph, which is empty unless its row has a bit. */
export function setOfCode(code: number): number {
  return SETS_BY_CODE[code] | 0;
}

const setOf = (glyph: string): number => setOfCode(codeOf(glyph));

/** The sets take masks, exits, fields and the like to stay where they are, and cannot follow a row with no bit. */
function isFollowed(kind: ObjectKind): boolean {
  const { wall, shield, filter, mask, mapPiece, wallSwitch, teleport, exit, flips } = kind;
  const isFixture = Boolean(wall ?? shield ?? filter ?? mask ?? mapPiece ?? wallSwitch ?? teleport ?? exit);
  if (isFixture && isActive(kind)) return false;
  // A row that flips may become any of those that are flipped into.
  const glyphs = flips ? [kind.glyph, ...FLIP_RESULTS] : [kind.glyph];
  return !TRACKED.includes(kind) || glyphs.every((glyph) => setOf(glyph) !== 0);
}

const UNFOLLOWED = new Set(OBJECTS.filter((kind) => !isFollowed(kind)).map(({ glyph }) => codeOf(glyph)));

/** False if the maze holds an object that the sets cannot follow. Nothing may then be ruled out by them. */
export function setsHoldFor(world: MazeWorld): boolean {
  return UNFOLLOWED.size === 0 || !world.Glyph.code.some((code) => UNFOLLOWED.has(code));
}

function lettersThat(test: (kind: ObjectKind) => unknown): number {
  return OBJECTS.filter(test).reduce((set, kind) => set | setOf(kind.glyph), 0);
}

function byAxis(axesOf: (kind: ObjectKind) => number | undefined): Int32Array {
  return Int32Array.from([0, HORIZONTAL, VERTICAL], (axis) =>
    lettersThat((kind) => (axesOf(kind) ?? 0) & axis),
  );
}

export const PUSHABLE = byAxis((kind) => kind.pushable);
export const SLIDING = byAxis((kind) => kind.hardPush);
export const EXPLODING = byAxis((kind) => kind.explodes);
/** By direction. */
export const GRAVITATING = Int32Array.from([0, ...DIRECTIONS], (direction) =>
  lettersThat((kind) => kind.gravitates === direction),
);

const FLIPPING = lettersThat((kind) => kind.flips);
/** The letters that a hit does something to. */
export const STRIKABLE = FLIPPING | lettersThat((kind) => kind.explodes);
const FLIPS = OBJECTS.flatMap(({ glyph, flips }) =>
  flips ? [[setOf(glyph), setOf(flips.horizontal), setOf(flips.vertical)]] : [],
);

/** What the letters are after a push or a hit along `axis`. */
export function flipped(letters: number, axis: number): number {
  if ((letters & FLIPPING) === 0) return letters;
  let result = letters & ~FLIPPING;
  for (const flip of FLIPS) if ((letters & flip[0]) !== 0) result |= flip[axis];
  return result;
}

/** A letter and all that can flip into it, each as a set of one. */
export function familyOf(letter: number): number[] {
  const family = new Set([letter]);
  for (const member of family)
    for (const [before, ...after] of FLIPS) if (after.includes(member)) family.add(before);
  return [...family];
}
