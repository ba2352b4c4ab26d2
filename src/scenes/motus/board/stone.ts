import {
  box,
  type Brush,
  clipped,
  fill,
  glow,
  hsl,
  shading,
  shadowed,
  stroke,
  UNIT,
} from '../../../art/brush';
import { hash } from '../../../motus/hash';
import { TRIES } from '../../../motus/turns';

const HUE = 222;
/** The width of the slab's frame, in cells. */
export const FRAME = 0.3;
/** Room around the slab for its shadow, in cells. */
const MARGIN = 0.3;

/** The side of the square picture in whose middle the slab lies. */
export function slabCells(columns: number): number {
  return Math.max(columns, TRIES) + 2 * (FRAME + MARGIN);
}

/** From 0 to 1, and the same every time for the same names. */
function noise(...names: (string | number)[]): number {
  return hash(names.join()) / 2 ** 32;
}

function speckle(brush: Brush, count: number, size: number): void {
  for (let speck = 0; speck < count; speck++) {
    brush.fillStyle = speck % 2 ? 'rgb(255 255 255 / 0.035)' : 'rgb(0 0 0 / 0.13)';
    const width = size * (0.5 + noise(speck, 'width'));
    brush.fillRect(UNIT * noise(speck, 'x'), UNIT * noise(speck, 'y'), width, size);
  }
}

/** Courses of dark stone, lit from the middle. */
export function paintWall(brush: Brush): void {
  const height = UNIT / 16;
  fill(brush, box(0, 0, UNIT, UNIT), hsl(HUE, 20, 7));
  for (let course = 0; course < 16; course++) {
    const y = course * height;
    for (let x = -8 * noise(course), width; x < UNIT; x += width) {
      width = 9 + 6 * noise(course, x);
      const lightness = 12 + 3 * noise(x, course);
      const block = box(x + 0.2, y + 0.2, width - 0.4, height - 0.4, 0.6);
      fill(
        brush,
        block,
        shading(brush, y, y + height, hsl(HUE, 18, lightness + 1), hsl(HUE, 18, lightness - 1)),
      );
      stroke(
        brush,
        block,
        shading(brush, y, y + 1.2, 'rgb(255 255 255 / 0.07)', 'rgb(255 255 255 / 0)'),
        0.2,
      );
    }
  }
  speckle(brush, 1500, 0.16);
  fill(
    brush,
    box(0, 0, UNIT, UNIT),
    glow(brush, 64, 'rgb(8 9 13 / 0.1)', 'rgb(8 9 13 / 0.42)', 'rgb(8 9 13 / 0.92)'),
  );
}

/** The board: a framed slab with a socket for each tile. */
export function paintSlab(brush: Brush, columns: number, isHighContrast: boolean): void {
  const cell = UNIT / slabCells(columns);
  const [left, top] = [columns, TRIES].map((cells) => (UNIT - cells * cell) / 2);
  const around = (border: number, radius: number, drop = 0): Path2D =>
    box(
      left - border * cell,
      top + (drop - border) * cell,
      (columns + 2 * border) * cell,
      (TRIES + 2 * border) * cell,
      radius * cell,
    );
  const outside = around(FRAME, 0.3);
  const well = around(0.08, 0.17);

  shadowed(brush, 'rgb(0 0 0 / 0.7)', 0.2 * cell, 0.03 * cell, () =>
    fill(brush, around(FRAME, 0.3, 0.07), hsl(HUE, 18, 12)),
  );
  fill(brush, outside, shading(brush, 0, UNIT, hsl(HUE, 16, 31), hsl(HUE, 18, 21)));
  clipped(brush, outside, () => speckle(brush, 2500, 0.25));
  stroke(
    brush,
    around(FRAME - 0.012, 0.29),
    shading(brush, 0, UNIT, 'rgb(255 255 255 / 0.3)', 'rgb(255 255 255 / 0.04)'),
    0.3,
  );
  stroke(brush, well, shading(brush, 0, UNIT, 'rgb(0 0 0 / 0.5)', 'rgb(255 255 255 / 0.16)'), 0.6);
  fill(brush, well, isHighContrast ? '#000' : hsl(HUE, 20, 12));

  for (let index = 0; index < columns * TRIES; index++) {
    const x = left + ((index % columns) + 0.07) * cell;
    const y = top + (Math.floor(index / columns) + 0.07) * cell;
    const size = 0.86 * cell;
    const socket = box(x, y, size, size, 0.12 * cell);
    fill(brush, socket, shading(brush, y, y + size, hsl(HUE, 24, 5), hsl(HUE, 22, 8.5), hsl(HUE, 22, 9)));
    const rim = shading(
      brush,
      y,
      y + size,
      'rgb(0 0 0 / 0.4)',
      'rgb(255 255 255 / 0.02)',
      'rgb(255 255 255 / 0.1)',
    );
    stroke(brush, socket, isHighContrast ? '#777' : rim, 0.22);
  }
}
