import type { Settings } from '../../saves/settings';

// The arithmetic of the camera, along one axis at a time, in whole device pixels.

const CLASSIC_CELLS = 8;
/** Cells across the shorter side of the board: in a large window, and in a small one. */
const CELLS_ACROSS = { close: [9, 7], standard: [11, 9], wide: [16, 13] } as const;
const SMALL_SIDE_CSS_PIXELS = 480;
/** Keeps the atlas within the smallest texture size that is still common. */
const LARGEST_TILE = 320;

export interface Viewport {
  tileSize: number;
  width: number;
  height: number;
}

export function viewportFor(
  width: number,
  height: number,
  ratio: number,
  viewSize: Settings['viewSize'],
): Viewport {
  const side = Math.min(width, height);
  const cells =
    viewSize === 'classic'
      ? CLASSIC_CELLS
      : CELLS_ACROSS[viewSize][side / ratio < SMALL_SIDE_CSS_PIXELS ? 1 : 0];
  const tileSize = Math.max(1, Math.min(LARGEST_TILE, Math.floor(side / cells)));
  return viewSize === 'classic'
    ? { tileSize, width: tileSize * cells, height: tileSize * cells }
    : { tileSize, width, height };
}

export interface Span {
  tileSize: number;
  /** The length of the view, in pixels. */
  view: number;
  /** The length of the maze, in cells. */
  cells: number;
}

/** Stops at the maze's edges. A maze shorter than the view is centred in it. */
function withinMaze(scroll: number, { tileSize, view, cells }: Span): number {
  const spare = cells * tileSize - view;
  return Math.round(spare < 0 ? spare / 2 : Math.max(0, Math.min(spare, scroll)));
}

/** Centres on `cell`, with a cell's edge at the view's start. */
export function centredOn(cell: number, span: Span): number {
  return withinMaze(Math.round(cell + 0.5 - span.view / span.tileSize / 2) * span.tileSize, span);
}

/** Scrolls as little as leaves `threshold` whole cells between `cell` and each edge of the view. */
export function following(scroll: number, cell: number, threshold: number, span: Span): number {
  const most = (cell - threshold) * span.tileSize;
  const least = (cell + 1 + threshold) * span.tileSize - span.view;
  return withinMaze(Math.min(most, Math.max(least, scroll)), span);
}
