import Phaser from 'phaser';
import { Screen } from './screen';
import { stage } from './stage';

let scenesMade = 0;

/** A screen with a Phaser scene beneath its HTML. */
export abstract class SceneScreen extends Screen {
  readonly scene = new Phaser.Scene(`${this.screenName} ${++scenesMade}`);

  override get isAnimating(): boolean {
    return this.scene.tweens.getTweens().length > 0;
  }

  /** Advances the screen's own animations by the time that has really passed, however slow the frames are. */
  protected tick?(elapsedMs: number): void;

  /** Phaser cannot add or remove a scene in the middle of a frame, so `tick` opens and closes screens through this. */
  protected afterFrame(change: () => void): void {
    queueMicrotask(() => this.closed.aborted || change());
  }

  override mount(): void {
    const { scene } = this;
    Object.assign(scene, {
      // Phaser's tweens would count a slow frame as a quick one, and fall behind the clock.
      init: () => (scene.tweens.getDelta = () => scene.game.loop.delta),
      create: () => this.create(),
      update: (_time: number, delta: number) => this.tick?.(delta),
    });
    stage.game!.scene.add(scene.sys.settings.key, scene, true);
  }

  override setVisible(isVisible: boolean): void {
    super.setVisible(isVisible);
    this.scene.sys.setVisible(isVisible);
  }

  override dispose(): void {
    super.dispose();
    const { key } = this.scene.sys.settings;
    stage.game!.scene.stop(key).remove(key);
  }
}
