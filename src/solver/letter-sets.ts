import { DIRECTIONS, HORIZONTAL, VERTICAL } from '../maze/directions';
import { OBJECTS, type ObjectKind } from '../maze/objects';

// A set of letters is a number with one bit for each of a to z.

const FIRST_CODE = 'a'.charCodeAt(0);
const LAST_CODE = 'z'.charCodeAt(0);

/** The set of just this glyph, which is empty unless it is one of a to z. */
export function setOfCode(code: number): number {
  return code >= FIRST_CODE && code <= LAST_CODE ? 1 << (code - FIRST_CODE) : 0;
}

const setOf = (glyph: string): number => setOfCode(glyph.charCodeAt(0));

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

/** A letter and all that it can flip into, each as a set of one. */
export function familyOf(letter: number): number[] {
  const family = new Set([letter]);
  for (const member of family) family.add(flipped(member, HORIZONTAL)).add(flipped(member, VERTICAL));
  return [...family];
}
