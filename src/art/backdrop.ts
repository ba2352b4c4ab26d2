import { atlasOf, type Atlas } from './atlas';
import { box, fill, UNIT, type Painter } from './brush';
import { keptCanvas } from './canvas';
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

function dimmed(painter: Painter): Painter {
  return (brush) => {
    painter(brush);
    fill(brush, box(-1, -1, UNIT + 2, UNIT + 2), VEIL);
  };
}

/** The backdrop's tiles for a pixel ratio. They are painted again only when it changes. */
function backdropAtlas(ratio: number): Atlas {
  const size = Math.round(TILE_CSS_PIXELS * ratio);
  if (latest?.size === size) return latest;
  const painters = terrainPainters({ hue: HUE, highContrast: false });
  latest = atlasOf(size, new Map(painters.map(([name, painter]) => [name, dimmed(painter)])));
  return latest;
}

/** The backdrop for a window of this many device pixels. */
export function paintedBackdrop(width: number, height: number, ratio: number): HTMLCanvasElement {
  const { canvas: tiles, size, frames } = backdropAtlas(ratio);
  const places = new Map(frames.map((frame) => [frame.name, frame]));
  const canvas = keptCanvas(width, height, (brush) => {
    for (let y = 0; y * size < height; y++) {
      for (let x = 0; x * size < width; x++) {
        const from = places.get(terrainFrame(isWall, x, y))!;
        brush.drawImage(tiles, from.x, from.y, size, size, x * size, y * size, size, size);
      }
    }
  });
  canvas.className = 'stone-backdrop';
  canvas.style.width = `${width / ratio}px`;
  canvas.ariaHidden = 'true';
  return canvas;
}
