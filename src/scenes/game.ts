import Phaser from 'phaser';
import { wantsWebGl } from '../platform/graphics';
import { watchGraphicsResets } from './graphics-reset';
import { stage } from './stage';

/** A Phaser game that only draws: input comes from DOM listeners, and sound from Howler. */
function createGame(parent: HTMLElement): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: wantsWebGl() ? Phaser.AUTO : Phaser.CANVAS,
      parent,
      backgroundColor: '#12141a',
      banner: false,
      autoFocus: false,
      // The stage sizes the canvas. Phaser's own check would force a layout twice a second.
      scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false, resizeInterval: Infinity },
      render: { antialiasGL: false },
      fps: { smoothStep: false },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      callbacks: { postBoot: resolve },
    });
  });
}

export async function startGame(): Promise<void> {
  const game = await createGame(document.getElementById('canvas')!);
  stage.adopt(game);
  watchGraphicsResets(game, () => {
    stage.graphicsResets++;
    stage.layout();
  });
}
