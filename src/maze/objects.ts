import {
  BOTH_AXES,
  DOWN,
  HORIZONTAL,
  LEFT,
  RIGHT,
  UP,
  VERTICAL,
  type Axis,
  type Direction,
} from './directions';
import type { Rules, ShieldNumber } from './maze';
import { RULE_SETS } from './rule-sets';

/** The quarters of the map, as bits. */
export const TOP_LEFT = 1;
export const TOP_RIGHT = 2;
export const BOTTOM_LEFT = 4;
export const BOTTOM_RIGHT = 8;

/** One row of the object table. Each behaviour field becomes the component of the same name. */
export interface ObjectKind {
  glyph: string;
  /** What it is called. A letter has none: see `nameOf`. */
  name?: string;
  /** What the 1987 game calls this letter. Only letters with such a name may stand in an `xor` maze. */
  xorName?: string;
  wall?: true;
  shield?: ShieldNumber;
  /** The axis along which it can be entered. */
  filter?: Axis;
  mask?: true;
  mapPiece?: number;
  wallSwitch?: true;
  teleport?: true;
  exit?: true;
  gravitates?: Direction;
  /** The axes along which a push moves it one cell. */
  pushable?: number;
  /** The axes along which a push sets it sliding. */
  hardPush?: number;
  explodes?: Axis;
  /** What it becomes when pushed or hit along each axis. */
  flips?: { horizontal: string; vertical: string };
}

export const FLOOR_GLYPH = '.';

export const OBJECTS: readonly ObjectKind[] = [
  { glyph: '#', name: 'wall', wall: true },
  { glyph: '1', name: 'blue shield', shield: 1 },
  { glyph: '2', name: 'red shield', shield: 2 },
  { glyph: '-', name: 'horizontal force field', filter: HORIZONTAL },
  { glyph: '|', name: 'vertical force field', filter: VERTICAL },
  { glyph: '@', name: 'mask', mask: true },
  { glyph: '[', name: 'top-left map piece', mapPiece: TOP_LEFT },
  { glyph: ']', name: 'top-right map piece', mapPiece: TOP_RIGHT },
  { glyph: '{', name: 'bottom-left map piece', mapPiece: BOTTOM_LEFT },
  { glyph: '}', name: 'bottom-right map piece', mapPiece: BOTTOM_RIGHT },
  { glyph: '+', name: 'teleport', teleport: true },
  { glyph: '>', name: 'exit', exit: true },
  { glyph: 'x', name: 'wall switch', wallSwitch: true },

  { glyph: 'a', pushable: BOTH_AXES },
  { glyph: 'e', pushable: BOTH_AXES },
  { glyph: 'f', xorName: 'fish', gravitates: DOWN, pushable: HORIZONTAL },
  { glyph: 'u', gravitates: UP, pushable: HORIZONTAL },
  { glyph: 'c', xorName: 'chicken', gravitates: LEFT, pushable: VERTICAL },
  { glyph: 'r', gravitates: RIGHT, pushable: VERTICAL },
  { glyph: 'h', xorName: 'H-bomb', gravitates: DOWN, pushable: HORIZONTAL, explodes: HORIZONTAL },
  { glyph: 'k', gravitates: UP, pushable: HORIZONTAL, explodes: HORIZONTAL },
  { glyph: 'v', xorName: 'V-bomb', gravitates: LEFT, pushable: VERTICAL, explodes: VERTICAL },
  { glyph: 'y', gravitates: RIGHT, pushable: VERTICAL, explodes: VERTICAL },
  { glyph: 'g', gravitates: DOWN, hardPush: HORIZONTAL },
  { glyph: 'n', gravitates: UP, hardPush: HORIZONTAL },
  { glyph: 'w', gravitates: LEFT, hardPush: VERTICAL },
  { glyph: 'm', gravitates: RIGHT, hardPush: VERTICAL },
  { glyph: 'o', xorName: 'doll', hardPush: BOTH_AXES },
  { glyph: 't', hardPush: HORIZONTAL, pushable: VERTICAL },
  { glyph: 'i', pushable: HORIZONTAL, hardPush: VERTICAL },

  { glyph: 'b', pushable: BOTH_AXES, flips: { horizontal: 'd', vertical: 'p' } },
  { glyph: 'd', pushable: BOTH_AXES, flips: { horizontal: 'b', vertical: 'q' } },
  { glyph: 'p', pushable: BOTH_AXES, flips: { horizontal: 'q', vertical: 'b' } },
  { glyph: 'q', pushable: BOTH_AXES, flips: { horizontal: 'p', vertical: 'd' } },
  { glyph: 'l', pushable: VERTICAL, flips: { horizontal: 'j', vertical: 'j' } },
  { glyph: 'j', pushable: HORIZONTAL, flips: { horizontal: 'l', vertical: 'l' } },
  { glyph: 's', pushable: HORIZONTAL, flips: { horizontal: 'z', vertical: 'z' } },
  { glyph: 'z', pushable: VERTICAL, flips: { horizontal: 's', vertical: 's' } },
];

const KINDS_BY_CODE = new Array<ObjectKind | undefined>(128).fill(undefined);
for (const kind of OBJECTS) KINDS_BY_CODE[kind.glyph.charCodeAt(0)] = kind;

/** The row for a glyph's character code. Floor has none. */
export function kindOfCode(code: number): ObjectKind | undefined {
  return KINDS_BY_CODE[code];
}

export function kindOf(glyph: string): ObjectKind | undefined {
  return kindOfCode(glyph.charCodeAt(0));
}

/** True for what can be pushed. The switch `x` can stand in a word, but is not a letter in this sense. */
export function isLetter(kind: ObjectKind): boolean {
  return kind.name === undefined;
}

export function isAllowed(kind: ObjectKind, rules: Rules): boolean {
  return RULE_SETS[rules].letters === 'all' || !isLetter(kind) || kind.xorName !== undefined;
}
