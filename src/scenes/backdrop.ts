import type Phaser from 'phaser';
import { paintAtlas } from '../art/atlas';
import { noise, terrainFrame, terrainPainters } from '../art/terrain';
import { settings } from '../saves/settings';
import { TileLayer } from './board/tile-layer';
import { stage } from './stage';

const KEY = 'backdrop';
const TILE_CSS_PIXELS = 48;
const HUE = 222;

let paintedSize = 0;

/** An endless maze: a post at every other cell, and a wall from each post either right or down. */
function isWall(x: number, y: number): boolean {
  if ((x & 1) === (y & 1)) return (x & 1) === 0;
  return noise(x >> 1, y >> 1) < 0.5 === ((x & 1) === 1);
}

/** A dim stone maze behind a screen's HTML. */
export class Backdrop {
  private layer: TileLayer | null = null;

  constructor(private readonly scene: Phaser.Scene) {}

  layout(): void {
    this.layer?.blitter.destroy();
    this.layer = null;
    if (settings().highContrast) return;
    const size = Math.round(TILE_CSS_PIXELS * stage.ratio);
    if (size !== paintedSize)
      paintAtlas(this.scene.textures, KEY, size, new Map(terrainPainters({ hue: HUE, highContrast: false })));
    paintedSize = size;
    this.layer = new TileLayer(this.scene, KEY, (x, y) => terrainFrame(isWall, x, y));
    this.layer.blitter.setAlpha(0.3);
    this.layer.fill(
      { left: 0, top: 0, right: Math.ceil(stage.width / size), bottom: Math.ceil(stage.height / size) },
      size,
    );
  }
}
