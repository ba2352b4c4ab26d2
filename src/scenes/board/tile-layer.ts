import Phaser from 'phaser';

/** Cells from `left` and `top`, up to but not including `right` and `bottom`. */
export interface CellRange {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Phaser 4.3's canvas renderer scrolls a blitter twice, and leaves out where the camera is on the canvas. */
function correctForCanvas(blitter: Phaser.GameObjects.Blitter, camera: Phaser.Cameras.Scene2D.Camera): void {
  const followViewport = (): unknown => blitter.setPosition(camera.x, camera.y);
  camera.on('prerender', followViewport);
  blitter.setScrollFactor(0).once('destroy', () => camera.off('prerender', followViewport));
}

/** One picture or none for each cell in sight, so that the cost of a frame does not grow with the maze. */
export class TileLayer {
  readonly blitter: Phaser.GameObjects.Blitter;
  private readonly bobs: Phaser.GameObjects.Bob[] = [];

  constructor(
    scene: Phaser.Scene,
    textureKey: string,
    private readonly frameAt: (x: number, y: number) => string | null,
  ) {
    this.blitter = scene.add.blitter(0, 0, textureKey);
    if (scene.renderer.type === Phaser.CANVAS) correctForCanvas(this.blitter, scene.cameras.main);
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
