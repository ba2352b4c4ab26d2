import type { ObjectKind } from '../maze/objects';
import { paintArrows } from './arrows';
import { isolated, type Brush } from './brush';
import { faceOffset, silhouetteOf } from './silhouettes';
import { IVORY, paintCharacter, paintShapedTile, type TileColour } from './tile';

const FAMILIES = {
  bomb: { hue: 355, saturation: 46, lightness: 33 },
  gravitating: { hue: 37, saturation: 88, lightness: 69 },
  sliding: { hue: 190, saturation: 58, lightness: 80 },
  flipping: { hue: 275, saturation: 52, lightness: 84 },
  plain: IVORY,
} satisfies Record<string, TileColour>;

const LETTER_SIZE = 70;
/** These would otherwise touch the arrows. */
const WIDE_LETTERS = 'mw';

function familyOf(kind: ObjectKind): keyof typeof FAMILIES {
  if (kind.explodes) return 'bomb';
  if (kind.gravitates) return 'gravitating';
  if (kind.hardPush) return 'sliding';
  return kind.flips ? 'flipping' : 'plain';
}

export function tileColourOf(kind: ObjectKind): TileColour {
  return FAMILIES[familyOf(kind)];
}

/** Letters share a baseline, but each gives a little, so that it looks centred on its tile. */
function baselineOf(letter: string): number {
  if ('gpqy'.includes(letter)) return 60;
  if (letter === 'j') return 65;
  return 'bdfhikl'.includes(letter) ? 70 : letter === 't' ? 68 : 66;
}

export function paintLetter(brush: Brush, kind: ObjectKind, arrows: boolean): void {
  const colour = tileColourOf(kind);
  const offset = faceOffset(kind);
  paintShapedTile(brush, colour, silhouetteOf(kind));
  if (arrows) paintArrows(brush, kind, offset);
  isolated(brush, () => {
    brush.translate(...offset);
    const size = LETTER_SIZE * (WIDE_LETTERS.includes(kind.glyph) ? 0.86 : 1);
    paintCharacter(brush, kind.glyph, colour, size, baselineOf(kind.glyph));
  });
}
