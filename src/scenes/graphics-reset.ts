import Phaser from 'phaser';
import { canvasRepainted } from '../art/canvas';

/** Canvases come back one by one, and in any order. */
const GATHER_MS = 30;

/** Calls `redraw` after a reset of the graphics card, once the textures are whole again. */
export function watchGraphicsResets(game: Phaser.Game, redraw: () => void): void {
  const repainted = new Set<unknown>();
  let timer = 0;
  const recover = (): void => {
    // WebGL holds its own copy of a texture, which it may have taken while the canvas was blank.
    for (const key of game.textures.getTextureKeys())
      for (const source of game.textures.get(key).source) if (repainted.has(source.image)) source.update();
    repainted.clear();
    redraw();
  };
  const recoverSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(recover, GATHER_MS);
  };
  canvasRepainted.listen((canvas) => {
    repainted.add(canvas);
    recoverSoon();
  });
  game.canvas.addEventListener('contextrestored', recoverSoon);
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
    redraw();
    recoverSoon();
  });
}
