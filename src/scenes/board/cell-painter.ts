import type Phaser from 'phaser';
import type { Layer } from './surface';

/** The frame of each layer of a cell, the lowest first. */
export type CellFrames = readonly (string | null)[];

/** Paints the layers of one cell at a time onto a plain canvas. */
export class CellPainter {
  private opacities: number[] = [];

  constructor(
    private readonly atlas: Phaser.Textures.Texture,
    private readonly tileSize: number,
    private readonly layers: readonly Layer[],
  ) {}

  /** Takes up the layers' present opacities. Returns true if any has changed. */
  fade(): boolean {
    const before = this.opacities;
    this.opacities = this.layers.map((layer) => layer.opacity());
    return this.opacities.some((opacity, index) => opacity !== before[index]);
  }

  framesAt(x: number, y: number): CellFrames {
    return this.layers.map((layer, index) => (this.opacities[index] > 0 ? layer.frameAt(x, y) : null));
  }

  /** The lowest layer that shows is opaque, so it covers what was there. */
  paint(brush: CanvasRenderingContext2D, frames: CellFrames, column: number, row: number): void {
    const { tileSize: size, opacities } = this;
    const [x, y] = [column * size, row * size];
    // The whole atlas through a clip is copied row by row, where a part of it would be resampled pixel by pixel.
    brush.save();
    brush.beginPath();
    brush.rect(x, y, size, size);
    brush.clip();
    for (let index = 0; index < frames.length; index++) {
      const name = frames[index];
      if (!name) continue;
      const { source, cutX, cutY } = this.atlas.get(name);
      brush.globalAlpha = opacities[index];
      brush.drawImage(source.image as HTMLCanvasElement, x - cutX, y - cutY);
    }
    brush.restore();
  }
}
