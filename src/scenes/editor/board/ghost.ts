import type Phaser from 'phaser';
import { paintedCanvas } from '../../../art/brush';
import { lookOf, objectPainter } from '../../../art/maze-art';
import { contains } from '../../../editor/area';
import { interiorOf } from '../../../editor/grid';
import { isBrushTool } from '../../../editor/tools';
import { kindOf } from '../../../maze/objects';
import type { Desk } from '../desk';
import type { Placing } from './sheet';

const TEXTURE = 'editor ghost';
const PIXELS = 128;

/** A faint picture, under the mouse, of what a click would put there. */
export class Ghost {
  private image: Phaser.GameObjects.Image | null = null;
  private paintedFor = '';

  constructor(private readonly scene: Phaser.Scene) {}

  draw({ editor: { maze, brush, tool }, hover }: Desk, { x, y, scale }: Placing): void {
    this.image?.setVisible(false);
    if (!hover || !isBrushTool(tool) || !kindOf(brush) || !contains(interiorOf(maze), hover)) return;
    const look = lookOf(maze);
    const wanted = JSON.stringify([brush, look]);
    if (!this.image || wanted !== this.paintedFor) {
      this.discard();
      this.paintedFor = wanted;
      const canvas = paintedCanvas(PIXELS, objectPainter(brush, look));
      this.scene.textures.addImage(TEXTURE, canvas as unknown as HTMLImageElement);
      this.image = this.scene.add.image(0, 0, TEXTURE).setOrigin(0).setAlpha(0.55).setDepth(-0.5);
    }
    this.image
      .setPosition(x + hover.x * scale, y + hover.y * scale)
      .setScale(scale / PIXELS)
      .setVisible(true);
  }

  discard(): void {
    if (!this.image) return;
    this.image.destroy();
    this.scene.textures.remove(TEXTURE);
    this.image = null;
  }
}
