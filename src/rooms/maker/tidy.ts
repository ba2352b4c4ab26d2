import type { Maze } from '../../maze/maze';
import { hasBomb } from '../../maze/objects';
import { EXIT_CODE, FLOOR_CODE, WALL_CODE, type Layout } from '../layout';

/** Walls up the floor that no shield or letter is connected to, which could only mislead. */
export function withoutPockets(layout: Layout, width: number): Layout {
  const reached = new Set(
    [...layout.keys()].filter((cell) => ![FLOOR_CODE, WALL_CODE, EXIT_CODE].includes(layout[cell])),
  );
  for (const cell of reached) {
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (layout[next] === FLOOR_CODE) reached.add(next);
    }
  }
  return layout.map((code, cell) => (code === FLOOR_CODE && !reached.has(cell) ? WALL_CODE : code));
}

/** True if a blast might break a wall on the way to spelling the word, so that none is surplus. */
export function hasSpareBomb(extras: string): boolean {
  return hasBomb(extras);
}

/** Cuts away rows and columns of wall beyond the one that makes the border. */
export function trimmed(room: Maze): Maze {
  const used = room.grid.flatMap((row, y) =>
    [...row].flatMap((glyph, x) => (glyph === '#' ? [] : [{ x, y }])),
  );
  const [xs, ys] = [used.map(({ x }) => x), used.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  return {
    ...room,
    grid: room.grid.slice(top, Math.max(...ys) + 2).map((row) => row.slice(left, Math.max(...xs) + 2)),
    words: room.words.map((word) => ({ ...word, at: { x: word.at.x - left, y: word.at.y - top } })),
  };
}
