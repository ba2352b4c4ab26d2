import { hsl, isolated, stroke, type Brush } from '../brush';

// Details are light and shade over a cell's own colour, and run on across its edges.

export const light = (alpha: number): string => hsl(0, 0, 100, alpha);
export const shade = (alpha: number): string => hsl(0, 0, 0, alpha);

/** A cut line, lit from the top left. */
export function groove(brush: Brush, path: string | Path2D, depth = 0.3, width = 2.4): void {
  isolated(brush, () => {
    brush.translate(1, 1.6);
    stroke(brush, path, light(depth * 0.35), width);
  });
  stroke(brush, path, shade(depth), width);
}

/** Calls `draw` with the brush moved to a point, and turned by `angle` radians. */
export function at(brush: Brush, x: number, y: number, angle: number, draw: () => void): void {
  isolated(brush, () => {
    brush.translate(x, y);
    brush.rotate(angle);
    draw();
  });
}
