import type { Brush } from './brush';

/** Draws detail over a plain cell. `grain` tells apart the few variants that there are of each cell. */
export type Texture = (brush: Brush, grain: number) => void;

/** What walls and floor are made of. */
export interface Material {
  name: string;
  hue: number;
  saturation: number;
  /** Of a wall's top. It stays well below that of any tile. */
  lightness: number;
  /** Of a wall's outer corners. */
  radius: number;
  floorHue: number;
  wall: Texture;
  floor: Texture;
}
