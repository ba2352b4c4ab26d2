import { fingerprint } from '../maze/fingerprint';
import { findGlyph, type Maze, type ShieldNumber } from '../maze/maze';

/** As many cells a side as a thumbnail shows. */
const PREVIEW_SIDE = 9;

/** What the menu shows of a maze without loading it. */
export interface MazeSummary {
  title: string;
  fingerprint: string;
  par: number | null;
  hue: number | null;
  start: ShieldNumber;
  /** The cells around the starting shield. */
  preview: string[];
}

/** The maze's solution must be known to win, or be empty. */
export function summarise(maze: Maze): MazeSummary {
  const { title, hue, start, grid, solution } = maze;
  const [{ x, y }] = findGlyph(grid, String(start));
  const around = (at: number, length: number): [number, number] => {
    const first = Math.max(0, Math.min(length - PREVIEW_SIDE, at - (PREVIEW_SIDE >> 1)));
    return [first, first + PREVIEW_SIDE];
  };
  const preview = grid.slice(...around(y, grid.length)).map((row) => row.slice(...around(x, row.length)));
  return { title, fingerprint: fingerprint(maze), par: solution.length || null, hue, start, preview };
}
