import type Phaser from 'phaser';
import { paintAtlas } from '../../art/atlas';
import { mazePainters, type Look } from '../../art/maze-art';
import { floorFrame, terrainFrame } from '../../art/terrain';
import type { Point } from '../../maze/maze';
import type { Shown } from './shown';
import { TileLayer, type CellRange } from './tile-layer';

export const MAZE_ATLAS = 'maze';
/** Depths above the layers of things at rest. */
export const MOVING_DEPTH = 1;
export const EFFECT_DEPTH = 2;
export const MARKER_DEPTH = 3;

const WALL_FADE_MS = 380;

/** What the atlas was last painted for. It outlives a screen, so that retrying or resizing paints nothing twice. */
let paintedFor = '';

/** Draws what is at rest, and lends out images for what is not. */
export class BoardView {
  tileSize = 0;
  private layers: TileLayer[] = [];
  private readonly images = new Set<Phaser.GameObjects.Image>();
  private styledFor = '';
  private filledFor = '';
  private wallOpacity: number;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly shown: Shown,
    private readonly width: number,
  ) {
    this.wallOpacity = Number(shown.areWallsVisible);
  }

  get isFading(): boolean {
    return this.wallOpacity !== Number(this.shown.areWallsVisible);
  }

  needsRestyle(look: Look, tileSize: number): boolean {
    const style = JSON.stringify([look, tileSize]);
    return style !== this.styledFor || style !== paintedFor;
  }

  /** Paints the atlas and makes the layers anew. Images that were lent out are destroyed. */
  restyle(look: Look, tileSize: number): void {
    for (const image of this.images) this.discard(image);
    for (const layer of this.layers) layer.blitter.destroy();
    this.styledFor = JSON.stringify([look, tileSize]);
    if (paintedFor !== this.styledFor)
      paintAtlas(this.scene.textures, MAZE_ATLAS, tileSize, mazePainters(look));
    paintedFor = this.styledFor;
    this.tileSize = tileSize;
    this.filledFor = '';

    const { shown, width } = this;
    this.layers = [
      (x: number, y: number) => floorFrame(x, y),
      (x: number, y: number) => terrainFrame(shown.isWall, x, y),
      (x: number, y: number) => shown.markAt(y * width + x),
      (x: number, y: number) => shown.frameOf(shown.glyphs[y * width + x], y * width + x),
      (x: number, y: number) => (shown.hidesBlank(y * width + x) ? 'corners' : null),
    ].map((frameAt) => new TileLayer(this.scene, MAZE_ATLAS, frameAt));
  }

  draw(range: CellRange, elapsedMs: number): void {
    const change = (elapsedMs / WALL_FADE_MS) * (this.shown.areWallsVisible ? 1 : -1);
    this.wallOpacity = Math.max(0, Math.min(1, this.wallOpacity + change));
    const [bareFloor, terrain] = this.layers;
    bareFloor.blitter.setVisible(this.wallOpacity < 1);
    terrain.blitter.setAlpha(this.wallOpacity);

    const content = `${range.left} ${range.top} ${range.right} ${range.bottom} ${this.shown.revision}`;
    if (content === this.filledFor) return;
    this.filledFor = content;
    for (const layer of this.layers) layer.fill(range, this.tileSize);
  }

  /** An image of one frame on a cell. Give it back with `discard`. */
  image(frame: string, at: Point, depth: number): Phaser.GameObjects.Image {
    const image = this.scene.add.image(0, 0, MAZE_ATLAS, frame).setDepth(depth);
    this.images.add(image);
    this.place(image, at.x, at.y);
    return image;
  }

  /** Centres an image on a cell, which may be fractional, with its edges on whole pixels. */
  place(image: Phaser.GameObjects.Image, x: number, y: number): void {
    const { tileSize } = this;
    image.setPosition(Math.round(x * tileSize) + tileSize / 2, Math.round(y * tileSize) + tileSize / 2);
  }

  discard(image: Phaser.GameObjects.Image): void {
    this.images.delete(image);
    this.scene.tweens.killTweensOf(image);
    image.destroy();
  }
}
