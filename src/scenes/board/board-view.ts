import type Phaser from 'phaser';
import { paintAtlas } from '../../art/atlas';
import { mazePainters, type Look } from '../../art/maze-art';
import { floorFrame } from '../../art/terrain';
import type { Point } from '../../maze/maze';
import { stage } from '../stage';
import type { Shown } from './shown';
import { createSurface } from './create-surface';
import type { Layer, Surface } from './surface';
import type { CellRange } from './tile-layer';

export const MAZE_ATLAS = 'maze';
/** Depths above the layers of things at rest. */
export const MOVING_DEPTH = 1;
export const EFFECT_DEPTH = 2;
export const MARKER_DEPTH = 3;

const WALL_FADE_MS = 380;
const NEARBY_CELLS = 2;
/** The margin grows by this many rows or columns at once, since starting to paint costs more than a row does. */
const BAND_CELLS = 2;

/** What the atlas was last painted for. It outlives a screen, so that retrying or resizing paints nothing twice. */
let paintedFor = '';

const styleOf = (look: Look, tileSize: number): string =>
  JSON.stringify([look, tileSize, stage.graphicsResets]);

function withMargin({ left, top, right, bottom }: CellRange, whole: CellRange): CellRange {
  const before = (edge: number): number => Math.floor((edge - NEARBY_CELLS) / BAND_CELLS) * BAND_CELLS;
  const after = (edge: number): number => Math.ceil((edge + NEARBY_CELLS) / BAND_CELLS) * BAND_CELLS;
  return {
    left: Math.max(whole.left, before(left)),
    top: Math.max(whole.top, before(top)),
    right: Math.min(whole.right, after(right)),
    bottom: Math.min(whole.bottom, after(bottom)),
  };
}

/** Draws what is at rest, and lends out images for what is not. */
export class BoardView {
  tileSize = 0;
  private surface: Surface | null = null;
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
    scene.events.once('shutdown', () => this.surface?.destroy());
  }

  private get whole(): CellRange {
    return { left: 0, top: 0, right: this.width, bottom: this.shown.glyphs.length / this.width };
  }

  get isFading(): boolean {
    return this.wallOpacity !== Number(this.shown.areWallsVisible);
  }

  needsRestyle(look: Look, tileSize: number): boolean {
    const style = styleOf(look, tileSize);
    return style !== this.styledFor || style !== paintedFor;
  }

  /** Paints the atlas and makes the layers anew. Images that were lent out are destroyed. */
  restyle(look: Look, tileSize: number): void {
    for (const image of this.images) this.discard(image);
    this.surface?.destroy();
    this.styledFor = styleOf(look, tileSize);
    if (paintedFor !== this.styledFor)
      paintAtlas(this.scene.textures, MAZE_ATLAS, tileSize, mazePainters(look));
    paintedFor = this.styledFor;
    this.tileSize = tileSize;
    this.filledFor = '';

    const { shown, width } = this;
    const opaque = (frameAt: (cell: number) => string | null): Layer => ({
      frameAt: (x, y) => frameAt(y * width + x),
      opacity: () => 1,
    });
    this.surface = createSurface(this.scene, MAZE_ATLAS, tileSize, [
      { frameAt: floorFrame, opacity: () => Number(this.wallOpacity < 1) },
      { frameAt: shown.terrainAt, opacity: () => this.wallOpacity },
      opaque((cell) => shown.markAt(cell)),
      opaque((cell) => shown.frameOf(shown.glyphs[cell], cell)),
      opaque((cell) => (shown.hidesBlank(cell) ? 'corners' : null)),
    ]);
  }

  draw(range: CellRange, elapsedMs: number): void {
    const change = (elapsedMs / WALL_FADE_MS) * (this.shown.areWallsVisible ? 1 : -1);
    this.wallOpacity = Math.max(0, Math.min(1, this.wallOpacity + change));
    const content = `${range.left} ${range.top} ${range.right} ${range.bottom} ${this.shown.revision} ${this.wallOpacity}`;
    if (content === this.filledFor) return;
    this.filledFor = content;
    const { width } = this;
    const changed = this.shown
      .takeChanges()
      ?.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) }));
    this.surface?.fill(range, withMargin(range, this.whole), changed);
  }

  /** Gets a little of what lies around the view ready. For a frame that has time to spare. */
  prepare(): void {
    this.surface?.prepare?.();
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
