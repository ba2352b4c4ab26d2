import type { Point } from '../maze/maze';
import { isMotionReduced } from '../saves/settings';
import type { Box } from './stage';

const GLIDE_MS = 75;
/** Cells of margin around the whole maze. */
const MARGIN = 0.5;

interface Framing {
  /** Device pixels to a cell. */
  scale: number;
  /** The cell in the middle of the view. */
  centre: Point;
}

/** A view of a maze that glides between the whole of it and a largest scale, and never loses it off the edge. */
export class PanZoom {
  shown: Framing;
  private wanted: Framing;
  private box: Box = { x: 0, y: 0, width: 1, height: 1 };
  private largest = 1;

  /** Zooming in heads for `interest` until the player pans. */
  constructor(
    private readonly maze: { width: number; height: number },
    private interest: Point,
  ) {
    this.shown = this.wanted = { scale: 0, centre: interest };
  }

  get isMoving(): boolean {
    return this.shown !== this.wanted;
  }

  fit(box: Box, largestScale: number): void {
    this.box = box;
    this.largest = largestScale;
    this.shown = this.wanted = this.bounded(this.wanted);
  }

  /** Zooms about a place on the canvas, or else about the middle. */
  zoom(factor: number, around?: Point): void {
    const { scale: from, centre } = this.wanted;
    const { scale } = this.bounded({ scale: from * factor, centre });
    if (around) {
      const shift = 1 / from - 1 / scale;
      const { x, y, width, height } = this.box;
      this.interest = {
        x: centre.x + (around.x - x - width / 2) * shift,
        y: centre.y + (around.y - y - height / 2) * shift,
      };
    }
    this.wanted = this.bounded({ scale, centre: this.interest });
  }

  /** Moves the view by device pixels. */
  pan(by: Point): void {
    const { scale, centre } = this.wanted;
    this.wanted = this.bounded({ scale, centre: { x: centre.x + by.x / scale, y: centre.y + by.y / scale } });
    this.interest = this.wanted.centre;
  }

  /** Stops gliding, so that the map stays under a finger. */
  arrive(): void {
    this.shown = this.wanted;
  }

  tick(elapsedMs: number): void {
    const { shown, wanted } = this;
    const gap =
      Math.abs(Math.log(wanted.scale / shown.scale)) * 500 +
      Math.hypot(wanted.centre.x - shown.centre.x, wanted.centre.y - shown.centre.y) * shown.scale;
    if (gap < 1 || isMotionReduced()) return this.arrive();
    const share = 1 - Math.exp(-elapsedMs / GLIDE_MS);
    const towards = (from: number, to: number): number => from + (to - from) * share;
    this.shown = {
      scale: towards(shown.scale, wanted.scale),
      centre: { x: towards(shown.centre.x, wanted.centre.x), y: towards(shown.centre.y, wanted.centre.y) },
    };
  }

  /** Where a rectangle of cells lies in the view, with its edges on whole pixels so that neighbours meet exactly. */
  place(cells: Box): Box {
    const { scale, centre } = this.shown;
    const edgeX = (x: number): number => Math.round(this.box.width / 2 + (x - centre.x) * scale);
    const edgeY = (y: number): number => Math.round(this.box.height / 2 + (y - centre.y) * scale);
    const [x, y] = [edgeX(cells.x), edgeY(cells.y)];
    return { x, y, width: edgeX(cells.x + cells.width) - x, height: edgeY(cells.y + cells.height) - y };
  }

  private bounded({ scale: asked, centre }: Framing): Framing {
    const { box, maze } = this;
    const whole = Math.min(box.width / (maze.width + MARGIN * 2), box.height / (maze.height + MARGIN * 2));
    const scale = Math.min(this.largest, Math.max(whole, asked));
    const along = (at: number, cells: number, pixels: number): number => {
      const reach = Math.max(0, cells / 2 + MARGIN - pixels / scale / 2);
      return Math.max(cells / 2 - reach, Math.min(cells / 2 + reach, at));
    };
    return {
      scale,
      centre: { x: along(centre.x, maze.width, box.width), y: along(centre.y, maze.height, box.height) },
    };
  }
}
