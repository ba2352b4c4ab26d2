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

let scrap: CanvasRenderingContext2D | undefined;

/** A canvas only records what it is told, until it is first shown or drawn somewhere. This has it do the work now. */
export function rasterise(canvas: HTMLCanvasElement): void {
  scrap ??= Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d')!;
  scrap.drawImage(canvas, 0, 0);
  scrap.clearRect(0, 0, 1, 1);
}
