import { Signal } from '../platform/signal';

// A reset of the graphics card, as after a driver's crash or a laptop's sleep, blanks every 2D canvas, on the page or not.

/** A canvas was blanked and has been painted again. Whatever was copied from it meanwhile is wrong. */
export const canvasRepainted = new Signal<HTMLCanvasElement>();

/** A canvas that `paint` fills now, and again whenever the browser has lost its pixels. */
export function keptCanvas(
  width: number,
  height: number,
  paint: (brush: CanvasRenderingContext2D) => void,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const brush = canvas.getContext('2d')!;
  canvas.addEventListener('contextrestored', () => {
    paint(brush);
    canvasRepainted.emit(canvas);
  });
  paint(brush);
  return canvas;
}
