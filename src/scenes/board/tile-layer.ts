import type Phaser from 'phaser';

/** Cells from `left` and `top`, up to but not including `right` and `bottom`. */
export interface CellRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** One picture or none for each cell in sight, so that the cost of a frame does not grow with the maze. WebGL only. */
export class TileLayer {
  readonly blitter: Phaser.GameObjects.Blitter;
  private readonly bobs: Phaser.GameObjects.Bob[] = [];

  constructor(
    scene: Phaser.Scene,
    textureKey: string,
    private readonly frameAt: (x: number, y: number) => string | null,
  ) {
    this.blitter = scene.add.blitter(0, 0, textureKey);
  }

  fill({ left, top, right, bottom }: CellRange, tileSize: number): void {
    const { bobs, blitter } = this;
    let used = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const frame = this.frameAt(x, y);
        if (frame === null) continue;
        const bob = (bobs[used++] ??= blitter.create(0, 0));
        bob.reset(x * tileSize, y * tileSize, frame);
      }
    }
    for (let spare = used; spare < bobs.length; spare++) bobs[spare].visible = false;
  }
}
