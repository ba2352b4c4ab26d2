import { paintedCanvas, type Brush, type Painter } from '../../art/brush';
import { mazePainters, type Look } from '../../art/maze-art';
import { floorFrame } from '../../art/terrain';
import type { Pose } from '../board/poses';
import type { Shown } from '../board/shown';

/** Draws small mazes on plain canvases, among HTML. Each picture is painted when it is first needed. */
export class Miniature {
  private readonly painters: Map<string, Painter>;
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(
    look: Look,
    /** In device pixels. */
    readonly tileSize: number,
  ) {
    this.painters = mazePainters(look);
  }

  /** Draws a frame of the maze's atlas on a cell, which may be fractional. */
  stamp(
    brush: Brush,
    frame: string | null,
    { x, y, scaleX = 1, scaleY = 1 }: Pick<Pose, 'x' | 'y'> & Partial<Pose>,
  ): void {
    if (!frame) return;
    const size = this.tileSize;
    const picture = this.pictures.get(frame) ?? paintedCanvas(size, this.painters.get(frame)!);
    this.pictures.set(frame, picture);
    brush.drawImage(
      picture,
      (x + (1 - scaleX) / 2) * size,
      (y + (1 - scaleY) / 2) * size,
      size * scaleX,
      size * scaleY,
    );
  }

  /** Draws all that is at rest. */
  draw(brush: Brush, shown: Shown, width: number): void {
    shown.glyphs.forEach((glyph, cell) => {
      const at = { x: cell % width, y: Math.floor(cell / width) };
      const ground = shown.areWallsVisible ? shown.terrainAt(at.x, at.y) : floorFrame(at.x, at.y);
      for (const frame of [ground, shown.markAt(cell), shown.frameOf(glyph, cell)])
        this.stamp(brush, frame, at);
    });
  }
}
