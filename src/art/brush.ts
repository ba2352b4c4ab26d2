import { keptCanvas } from './canvas';

export type Brush = CanvasRenderingContext2D;

/** Draws one picture in a square of `UNIT` by `UNIT`, whatever its size in pixels. */
export type Painter = (brush: Brush) => void;
export const UNIT = 100;

export function hsl(hue: number, saturation: number, lightness: number, alpha = 1): string {
  return `hsl(${hue} ${saturation}% ${lightness}% / ${alpha})`;
}

/** A top-to-bottom gradient through evenly spaced colours. */
export function shading(brush: Brush, top: number, bottom: number, ...colours: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

/** A round gradient from the middle of the square outwards. */
export function glow(brush: Brush, radius: number, ...colours: string[]): CanvasGradient {
  const gradient = brush.createRadialGradient(50, 50, 0, 50, 50, radius);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

type Paint = string | CanvasGradient;
type Shape = string | Path2D;

function pathOf(shape: Shape): Path2D {
  return typeof shape === 'string' ? new Path2D(shape) : shape;
}

/** `shape` is a path, or SVG path data. */
export function fill(brush: Brush, shape: Shape, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill(pathOf(shape));
}

export function stroke(brush: Brush, shape: Shape, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.stroke(pathOf(shape));
}

export function box(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
  return path;
}

/** Runs `draw` and then puts back the brush's transform, clip and shadow. */
export function isolated(brush: Brush, draw: () => void): void {
  brush.save();
  draw();
  brush.restore();
}

export function clipped(brush: Brush, shape: Shape, draw: () => void): void {
  isolated(brush, () => {
    brush.clip(pathOf(shape));
    draw();
  });
}

/** Draws turned clockwise about the middle of the square. */
export function turned(brush: Brush, quarterTurns: number, draw: () => void): void {
  isolated(brush, () => {
    brush.translate(50, 50);
    brush.rotate((quarterTurns * Math.PI) / 2);
    brush.translate(-50, -50);
    draw();
  });
}

/** Draws with a soft shadow or halo. Canvas shadows ignore the transform, so they are scaled here. */
export function shadowed(brush: Brush, colour: string, blur: number, drop: number, draw: () => void): void {
  isolated(brush, () => {
    const { a, b } = brush.getTransform();
    const scale = Math.hypot(a, b);
    brush.shadowColor = colour;
    brush.shadowBlur = blur * scale;
    brush.shadowOffsetY = drop * scale;
    draw();
  });
}

/** A canvas of `size` pixels a side that holds one picture, for use in HTML. */
export function paintedCanvas(size: number, painter: Painter): HTMLCanvasElement {
  return keptCanvas(size, size, (brush) => {
    brush.scale(size / UNIT, size / UNIT);
    painter(brush);
  });
}
