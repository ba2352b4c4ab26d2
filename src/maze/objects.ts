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
  /** The id of its name in the message `object.name`. A letter needs none. */
  name?: string;
  /** The id of this letter's name in the 1987 game. Only letters with such a name may stand in an `xor` maze. */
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
  { glyph: '1', name: 'blueShield', shield: 1 },
  { glyph: '2', name: 'redShield', shield: 2 },
  { glyph: '-', name: 'horizontalField', filter: HORIZONTAL },
  { glyph: '|', name: 'verticalField', filter: VERTICAL },
  { glyph: '@', name: 'mask', mask: true },
  { glyph: '[', name: 'topLeftPiece', mapPiece: TOP_LEFT },
  { glyph: ']', name: 'topRightPiece', mapPiece: TOP_RIGHT },
  { glyph: '{', name: 'bottomLeftPiece', mapPiece: BOTTOM_LEFT },
  { glyph: '}', name: 'bottomRightPiece', mapPiece: BOTTOM_RIGHT },
  { glyph: '+', name: 'teleport', teleport: true },
  { glyph: '>', name: 'exit', exit: true },
  { glyph: 'x', name: 'wallSwitch', wallSwitch: true },

  { glyph: 'a', pushable: BOTH_AXES },
  { glyph: 'e', pushable: BOTH_AXES },
  { glyph: 'f', xorName: 'fish', gravitates: DOWN, pushable: HORIZONTAL },
  { glyph: 'u', gravitates: UP, pushable: HORIZONTAL },
  { glyph: 'c', xorName: 'chicken', gravitates: LEFT, pushable: VERTICAL },
  { glyph: 'r', gravitates: RIGHT, pushable: VERTICAL },
  { glyph: 'h', xorName: 'hBomb', gravitates: DOWN, pushable: HORIZONTAL, explodes: HORIZONTAL },
  { glyph: 'k', gravitates: UP, pushable: HORIZONTAL, explodes: HORIZONTAL },
  { glyph: 'v', xorName: 'vBomb', gravitates: LEFT, pushable: VERTICAL, explodes: VERTICAL },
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

/** True for what can be pushed or can fall. The switch `x` can stand in a word, but is not a letter in this sense. */
export function isLetter(kind: ObjectKind): boolean {
  return Boolean(kind.pushable || kind.hardPush || kind.gravitates);
}

/** True if any of `glyphs` is a bomb's. */
export function hasBomb(glyphs: string): boolean {
  return OBJECTS.some(({ glyph, explodes }) => explodes && glyphs.includes(glyph));
}

export function isAllowed(kind: ObjectKind, rules: Rules): boolean {
  return RULE_SETS[rules].letters === 'all' || !isLetter(kind) || kind.xorName !== undefined;
}

/** The id of what a glyph is called under these rules, for the message `object.name`. */
export function nameIdOf(glyph: string, rules: Rules): string {
  const kind = kindOf(glyph);
  if (!kind) return 'floor';
  return kind.name ?? (RULE_SETS[rules].hasCreatures ? kind.xorName : undefined) ?? 'letter';
}
