import { paintedBackdrop } from '../art/backdrop';
import { settings } from '../saves/settings';
import { stage } from './stage';

/** One canvas serves every screen, since no two with a backdrop are in sight together. */
let canvas: HTMLCanvasElement | undefined;
let paintedFor = '';

/** Puts a dim stone maze behind a screen's HTML. Call it from `layout`. */
export function showBackdrop(root: HTMLElement): void {
  const { width, height, ratio, graphicsResets } = stage;
  const wanted = [width, height, ratio, graphicsResets, settings().highContrast].join();
  if (wanted !== paintedFor) {
    canvas?.remove();
    canvas = settings().highContrast ? undefined : paintedBackdrop(width, height, ratio);
    paintedFor = wanted;
  }
  if (canvas && canvas.parentNode !== root) root.append(canvas);
}
