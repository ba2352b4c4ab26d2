import { paintedCanvas, type Painter } from './brush';

/** A picture for use among HTML, sharp at `cssSize` pixels a side. The text beside it says what it shows. */
export function picture(painter: Painter, cssSize: number): HTMLCanvasElement {
  const canvas = paintedCanvas(Math.round(cssSize * devicePixelRatio), painter);
  canvas.className = 'picture';
  canvas.style.width = canvas.style.height = `${cssSize}px`;
  canvas.ariaHidden = 'true';
  return canvas;
}
