import { box, fill, hsl, shading, shadowed, stroke, type Brush } from './brush';
import { tileFont } from './font';

/** The colour of a letterpress tile's face. Its edge and ink are derived from it. */
export interface TileColour {
  hue: number;
  saturation: number;
  lightness: number;
}

export const IVORY: TileColour = { hue: 42, saturation: 48, lightness: 85 };

/** A raised block. `radius` rounds its corners: up to 42, which makes a disc. */
export function paintTile(brush: Brush, { hue, saturation, lightness }: TileColour, radius = 13): void {
  const tone = (change: number, alpha = 1): string => hsl(hue, saturation, lightness + change, alpha);
  shadowed(brush, 'rgb(0 0 0 / 0.6)', 4, 2, () =>
    fill(brush, box(5, 9, 90, 86, radius), hsl(hue, saturation * 0.7, lightness * 0.52)),
  );
  fill(brush, box(5, 4, 90, 84, radius), shading(brush, 4, 88, tone(5), tone(-6)));
  stroke(
    brush,
    box(6, 5, 88, 82, radius - 1),
    shading(brush, 4, 88, 'rgb(255 255 255 / 0.75)', tone(0, 0), tone(-14, 0.7)),
    2,
  );
}

/** A character pressed into a tile's face, standing on `baseline`. */
export function paintCharacter(
  brush: Brush,
  character: string,
  colour: TileColour,
  size: number,
  baseline: number,
): void {
  const isLight = colour.lightness > 52;
  brush.font = tileFont(size);
  brush.textAlign = 'center';
  brush.fillStyle = isLight ? 'rgb(255 255 255 / 0.55)' : 'rgb(0 0 0 / 0.4)';
  brush.fillText(character, 50, baseline + (isLight ? 1.6 : -1.6));
  brush.fillStyle = isLight ? hsl(colour.hue, 45, 12) : '#fffaf0';
  brush.fillText(character, 50, baseline);
}
