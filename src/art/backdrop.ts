import { atlasOf, type Atlas } from './atlas';
import { box, fill, UNIT, type Painter } from './brush';
import { noise, terrainFrame, terrainPainters } from './terrain';

const TILE_CSS_PIXELS = 48;
const HUE = 222;
/** The page's ground, thinned. Tiles that are dimmed once cost less than tiles that are blended in every frame. */
const VEIL = 'rgb(18 20 26 / 0.7)';

let latest: Atlas | undefined;

/** An endless maze: a post at every other cell, and a wall from each post either right or down. */
function isWall(x: number, y: number): boolean {
  if ((x & 1) === (y & 1)) return (x & 1) === 0;
  return noise(x >> 1, y >> 1) < 0.5 === ((x & 1) === 1);
}

export function backdropFrame(x: number, y: number): string {
  return terrainFrame(isWall, x, y);
}

function dimmed(painter: Painter): Painter {
  return (brush) => {
    painter(brush);
    fill(brush, box(-1, -1, UNIT + 2, UNIT + 2), VEIL);
  };
}

/** The backdrop's tiles for a pixel ratio. They are painted again only when it changes. */
export function backdropAtlas(ratio: number): Atlas {
  const size = Math.round(TILE_CSS_PIXELS * ratio);
  if (latest?.size === size) return latest;
  const painters = terrainPainters({ hue: HUE, highContrast: false });
  latest = atlasOf(size, new Map(painters.map(([name, painter]) => [name, dimmed(painter)])));
  return latest;
}
