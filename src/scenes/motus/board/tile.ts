import type Phaser from 'phaser';
import { ATLAS, type Face, inkFrame } from './faces';

export interface TileLook {
  face: Face;
  letter?: string;
}

/** How a tile stands away from its rest. Distances are in tiles. */
export interface Pose {
  x?: number;
  y?: number;
  scale?: number;
  /** Its height as it turns over, from 1 down to 0. */
  squash?: number;
  angle?: number;
  alpha?: number;
}

export class Tile {
  readonly body: Phaser.GameObjects.Container;
  private readonly face: Phaser.GameObjects.Image;
  private readonly ink: Phaser.GameObjects.Image;
  private rest = { x: 0, y: 0, size: 0 };

  constructor(scene: Phaser.Scene) {
    [this.face, this.ink] = [0, 1].map(() => scene.add.image(0, 0, '__DEFAULT'));
    this.body = scene.add.container(0, 0, [this.face, this.ink]).setVisible(false);
  }

  /** Puts its top left corner at a device pixel. */
  place(left: number, top: number, size: number): void {
    this.rest = { x: left + size / 2, y: top + size / 2, size };
    this.pose({});
  }

  show(look: TileLook | null): void {
    this.body.setVisible(look !== null);
    if (!look) return;
    this.face.setTexture(ATLAS, look.face);
    this.ink.setVisible(look.letter !== undefined);
    if (look.letter) this.ink.setTexture(ATLAS, inkFrame(look.face, look.letter));
  }

  pose({ x = 0, y = 0, scale = 1, squash = 1, angle = 0, alpha = 1 }: Pose): void {
    const { rest } = this;
    this.body.setPosition(rest.x + x * rest.size, rest.y + y * rest.size);
    this.body
      .setScale(scale, scale * squash)
      .setAngle(angle)
      .setAlpha(alpha);
  }
}
