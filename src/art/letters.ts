import type { ObjectKind } from '../maze/objects';
import { paintArrows, roomForGravity } from './arrows';
import { isolated, type Brush } from './brush';
import { IVORY, paintCharacter, paintTile, type TileColour } from './tile';

const FAMILIES = {
  bomb: { colour: { hue: 355, saturation: 38, lightness: 30 }, radius: 38 },
  gravitating: { colour: { hue: 37, saturation: 88, lightness: 69 }, radius: 13 },
  sliding: { colour: { hue: 190, saturation: 58, lightness: 80 }, radius: 26 },
  flipping: { colour: { hue: 275, saturation: 52, lightness: 84 }, radius: 5 },
  plain: { colour: IVORY, radius: 13 },
} satisfies Record<string, { colour: TileColour; radius: number }>;

function familyOf(kind: ObjectKind): keyof typeof FAMILIES {
  if (kind.explodes) return 'bomb';
  if (kind.gravitates) return 'gravitating';
  if (kind.hardPush) return 'sliding';
  return kind.flips ? 'flipping' : 'plain';
}

export function tileColourOf(kind: ObjectKind): TileColour {
  return FAMILIES[familyOf(kind)].colour;
}

/** Letters share a baseline, but each gives a little, so that it looks centred on its tile. */
function baselineOf(letter: string): number {
  if ('gpqy'.includes(letter)) return 59;
  return 'bdfhikl'.includes(letter) ? 67 : 63;
}

export function paintLetter(brush: Brush, kind: ObjectKind, arrows: boolean): void {
  const { colour, radius } = FAMILIES[familyOf(kind)];
  paintTile(brush, colour, radius);
  isolated(brush, () => {
    if (arrows) brush.translate(...roomForGravity(kind));
    paintCharacter(brush, kind.glyph, colour, arrows ? 58 : 64, baselineOf(kind.glyph));
  });
  if (arrows) paintArrows(brush, kind);
}
