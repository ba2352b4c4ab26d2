import type Phaser from 'phaser';
import type { Look } from '../../../art/maze-art';
import type { Area } from '../../../editor/area';
import { Sheet, type Placing } from './sheet';
import { Stamps, type CellFrames } from './stamps';

const ROUGH_PIXELS = 768;
const ROUGH_LARGEST_CELL = 24;
/** A zoom must rest this long before the maze is drawn afresh at its scale. */
const ZOOM_REST_MS = 100;
/** The share of a frame for drawing that can wait. The browser takes as long again to carry it out. */
const SPARE_MS = 3;
/** The same, for what is still out of sight. */
const AHEAD_MS = 1.5;
const KEPT_RINGS = 2;

function grown({ x, y, width, height }: Area, by: number): Area {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * The picture of a draft of one size and look. A zoom stretches the sharp sheet, with a rough one of the whole maze
 * around it. When the zoom rests, the next sharp sheet is drawn over them, a little in each frame. The rough one
 * also stands in wherever a pan outruns the drawing.
 */
export class ZoomSheets {
  /** True while there is more to draw in later frames. */
  isUnfinished = true;
  private readonly rough: Sheet;
  private isRoughDrawn = false;
  private sharp: Sheet;
  private next: Sheet | null = null;
  private lastScale = 0;
  private restedMs = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly look: Look,
    private readonly whole: Area,
    scale: number,
  ) {
    const fitting = Math.floor(ROUGH_PIXELS / Math.max(whole.width, whole.height));
    this.rough = this.sheetAt(Math.min(ROUGH_LARGEST_CELL, fitting));
    this.sharp = this.sheetAt(scale);
  }

  draw(frames: CellFrames, placing: Placing, elapsedMs: number): void {
    const { x, y, scale } = placing;
    const { width, height } = this.scene.cameras.main;
    const inSight = { x: -x / scale, y: -y / scale, width: width / scale, height: height / scale };
    const now = performance.now();
    const deadline = now + SPARE_MS;
    this.restedMs = scale === this.lastScale ? this.restedMs + Math.max(1, elapsedMs) : 0;
    this.lastScale = scale;
    if (this.restedMs === 0) this.dropNext();

    if (scale !== this.sharp.stamps.size && this.restedMs >= ZOOM_REST_MS) {
      this.next ??= this.sheetAt(scale);
      if (this.next.cover(frames, inSight, deadline)) {
        [this.sharp, this.next] = [this.next, this.sharp];
        this.dropNext();
      }
    }
    const { sharp, rough } = this;
    const isToScale = scale === sharp.stamps.size;
    const isSharp = isToScale && sharp.cover(frames, inSight, this.isRoughDrawn ? deadline : Infinity);
    this.isRoughDrawn ||= rough.cover(frames, this.whole, deadline);
    // A ring of patches lies ready around the view, so that a pan finds them drawn.
    this.isUnfinished =
      !isSharp || !this.isRoughDrawn || !sharp.cover(frames, grown(inSight, sharp.side), now + AHEAD_MS);
    if (isToScale) sharp.trim(grown(inSight, KEPT_RINGS * sharp.side));

    if (isSharp) rough.hide();
    else rough.show(frames, placing, inSight, -3);
    sharp.show(frames, placing, inSight, -2);
    this.next?.show(frames, placing, inSight, -1);
  }

  destroy(): void {
    this.dropNext();
    this.sharp.destroy();
    this.rough.destroy();
  }

  private sheetAt(scale: number): Sheet {
    return new Sheet(this.scene, new Stamps(this.look, scale));
  }

  private dropNext(): void {
    this.next?.destroy();
    this.next = null;
  }
}
