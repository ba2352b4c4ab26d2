import { findGlyph, type Maze } from '../maze/maze';
import { isLetter, kindOf, type ObjectKind } from '../maze/objects';
import { box, fill, hsl, oval, UNIT, type Brush } from './brush';
import { tileColourOf } from './letters';
import { GOLD, SHIELD_HUES } from './palette';
import { hueOf } from '../maze/hue';

/** No more than the smallest default view, so it gives away nothing that the first moment of play would not. */
const CELLS = 9;

function paintObject(brush: Brush, kind: ObjectKind): void {
  if (kind.shield) {
    fill(
      brush,
      'M0.08 0.05H0.92V0.5Q0.85 0.85 0.5 1Q0.15 0.85 0.08 0.5Z',
      hsl(SHIELD_HUES[kind.shield], 95, 62),
    );
  } else if (kind.filter) {
    fill(
      brush,
      kind.glyph === '-' ? box(0.05, 0.4, 0.9, 0.2) : box(0.4, 0.05, 0.2, 0.9),
      kind.glyph === '-' ? '#62e6e0' : '#f08ce6',
    );
  } else if (isLetter(kind)) {
    const { hue, saturation, lightness } = tileColourOf(kind);
    fill(brush, box(0.1, 0.1, 0.8, 0.8, 0.18), hsl(hue, saturation, Math.max(50, lightness)));
  } else {
    fill(brush, oval(0.5, 0.5, 0.32), kind.mask ? GOLD : kind.exit ? '#7fdca0' : '#d9d2f0');
  }
}

/** The cells around the starting shield, with blank tiles for the letters. */
export function paintThumbnail(brush: Brush, maze: Maze): void {
  const [start] = findGlyph(maze.grid, String(maze.start));
  const first = (at: number, length: number): number =>
    length < CELLS
      ? Math.ceil((length - CELLS) / 2)
      : Math.max(0, Math.min(length - CELLS, at - (CELLS >> 1)));
  const [left, top] = [first(start.x, maze.grid[0].length), first(start.y, maze.grid.length)];
  const walls = new Path2D();
  fill(brush, box(0, 0, UNIT, UNIT), hsl(hueOf(maze), 22, 11));
  brush.scale(UNIT / CELLS, UNIT / CELLS);
  for (let y = 0; y < CELLS; y++) {
    for (let x = 0; x < CELLS; x++) {
      const kind = kindOf(maze.grid[top + y]?.[left + x] ?? '');
      if (kind?.wall) walls.rect(x, y, 1, 1);
      if (!kind || kind.wall) continue;
      brush.translate(x, y);
      paintObject(brush, kind);
      brush.translate(-x, -y);
    }
  }
  fill(brush, walls, hsl(hueOf(maze), 24, 38));
}
