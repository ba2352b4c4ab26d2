import { findGlyph, mazeWith, type Maze, type Point } from '../maze/maze';

// What the two XorCurses formats share.

export const SIDE = 32;
const UNPLACED_PIECE = 'M';
/** Our glyph for each of XorCurses's sixteen objects. */
export const GLYPHS = `.#-|@fchvox${UNPLACED_PIECE}>+12`;
/** The positions listed: two cameras, then these map pieces, then perhaps two more cameras. */
export const CAMERAS_BEFORE_PIECES = 2;
export const PIECES = ']}{[';

/** Tells the map pieces apart by their listed positions. One that is not listed reveals the quarter that it lies in. */
export function xorCursesMaze(title: string, rows: readonly string[], positions: readonly Point[]): Maze {
  const listed = positions.slice(CAMERAS_BEFORE_PIECES, CAMERAS_BEFORE_PIECES + PIECES.length);
  const cells = rows.map((row) => [...row]);
  for (const { x, y } of findGlyph(rows, UNPLACED_PIECE)) {
    const ownQuarter = '[]{}'[(x < SIDE / 2 ? 0 : 1) + (y < SIDE / 2 ? 0 : 2)];
    cells[y][x] = PIECES[listed.findIndex((point) => point.x === x && point.y === y)] ?? ownQuarter;
  }
  const grid = cells.map((row) => row.join(''));
  return mazeWith({ title: title.trim(), rules: 'xor', start: 2, grid });
}
