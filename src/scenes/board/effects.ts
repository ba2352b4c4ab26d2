import type Phaser from 'phaser';
import type { Spark } from '../../art/sparks';
import type { Point } from '../../maze/maze';
import { isMotionReduced } from '../../saves/settings';
import { EFFECT_DEPTH, type BoardView } from './board-view';

/** A chain of blasts would otherwise make more sparks than a frame can draw. */
const MOST_AT_ONCE = 120;

interface Fade {
  duration: number;
  delay?: number;
  scale?: [from: number, to: number];
  /** In cells. */
  drift?: Point;
  turns?: number;
  depth?: number;
}

/** Passing pictures that change nothing on the board. With reduced motion they only fade. */
export class Effects {
  constructor(
    private readonly scene: Phaser.Scene,
    private readonly view: BoardView,
  ) {}

  /** Shows a frame on a cell and fades it away. */
  fade(frame: string, at: Point, fade: Fade): void {
    if (this.scene.tweens.tweens.length > MOST_AT_ONCE) return;
    const { duration, delay = 0, depth = EFFECT_DEPTH } = fade;
    const {
      scale = [1, 1],
      drift = { x: 0, y: 0 },
      turns = 0,
    } = isMotionReduced() ? ({} as Partial<Fade>) : fade;
    const image = this.view
      .image(frame, at, depth)
      .setScale(scale[0])
      .setVisible(delay === 0);
    this.scene.tweens.add({
      targets: image,
      x: image.x + drift.x * this.view.tileSize,
      y: image.y + drift.y * this.view.tileSize,
      scale: scale[1],
      angle: turns * 360,
      alpha: { value: 0, ease: 'Quad.easeIn' },
      ease: 'Cubic.easeOut',
      duration,
      delay,
      onStart: () => image.setVisible(true),
      onComplete: () => this.view.discard(image),
    });
  }

  /** Throws `count` sparks up to `reach` cells. */
  burst(spark: Spark, at: Point, count: number, reach: number, delay = 0): void {
    if (isMotionReduced()) return;
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const distance = reach * (0.55 + Math.random() * 0.45);
      this.fade(spark, at, {
        duration: 300 + reach * 140,
        delay,
        scale: [0.3 + Math.random() * 0.2, 0.12],
        drift: { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance },
        turns: 0.25,
      });
    }
  }

  ring(at: Point, size = 1.9, duration = 320): void {
    this.fade('ring', at, { duration, scale: [0.8, size] });
  }

  /** Puffs to both sides of the edge on which something has landed, moving along `way`. */
  dust(at: Point, way: Point): void {
    if (isMotionReduced()) return;
    for (const side of [-1, 1]) {
      const along = { x: way.y * side, y: way.x * side };
      const edge = { x: at.x + way.x * 0.42 + along.x * 0.3, y: at.y + way.y * 0.42 + along.y * 0.3 };
      this.fade('dust', edge, {
        duration: 260,
        scale: [0.25, 0.55],
        drift: { x: along.x * 0.3, y: along.y * 0.3 },
      });
    }
  }
}
