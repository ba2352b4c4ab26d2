import { box, clipped, fill, hsl, isolated, shading, shadowed, stroke, type Brush } from './brush';
import { tileFont } from './font';

/** The colour of a letterpress tile's face. Its edge and ink are derived from it. */
export interface TileColour {
  hue: number;
  saturation: number;
  lightness: number;
}

const EDGE_DEPTH = 6;

export const IVORY: TileColour = { hue: 42, saturation: 48, lightness: 85 };

/** A raised block. `radius` rounds its corners: up to 42, which makes a disc. */
export function paintTile(brush: Brush, colour: TileColour, radius = 13): void {
  paintShapedTile(brush, colour, box(5, 4, 90, 84, radius));
}

/** A raised block of any outline. */
export function paintShapedTile(
  brush: Brush,
  { hue, saturation, lightness }: TileColour,
  face: Path2D,
): void {
  const tone = (change: number, alpha = 1): string => hsl(hue, saturation, lightness + change, alpha);
  isolated(brush, () => {
    brush.translate(0, EDGE_DEPTH);
    shadowed(brush, 'rgb(0 0 0 / 0.6)', 4, 2, () =>
      fill(brush, face, hsl(hue, saturation * 0.7, lightness * 0.52)),
    );
  });
  fill(brush, face, shading(brush, 4, 88, tone(5), tone(-6)));
  clipped(brush, face, () =>
    stroke(brush, face, shading(brush, 4, 88, 'rgb(255 255 255 / 0.75)', tone(0, 0), tone(-14, 0.7)), 4),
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
