import type { Settings } from '../../saves/settings';

// The arithmetic of the camera, along one axis at a time, in whole device pixels.

const CLASSIC_CELLS = 8;
/** Cells across the shorter side of the board: in a large window, and in a small one. */
const CELLS_ACROSS = { close: [9, 7], standard: [11, 9], wide: [16, 13] } as const;
const SMALL_SIDE_CSS_PIXELS = 480;
/** Keeps the atlas within the smallest texture size that is still common. */
const LARGEST_TILE = 320;

/** A maze up to this size is a room: it is shown whole, whatever the view size, unless that is the classic one. */
const LARGEST_ROOM = { width: 13, height: 11 };
/** A room stands this far above the foot of the board, if it can, so that cards fit beneath it. */
const CARD_STRIP_CSS_PIXELS = 120;
/** A board this wide keeps a column for cards on each side of a room. */
const WIDE_BOARD_CSS_PIXELS = 1000;
const CARD_COLUMN_CSS_PIXELS = 240;
const ROOM_MARGIN_CELLS = 0.3;
const LARGEST_ROOM_TILE_CSS_PIXELS = 128;

interface Size {
  width: number;
  height: number;
}

export function isRoom({ width, height }: Size): boolean {
  return width <= LARGEST_ROOM.width && height <= LARGEST_ROOM.height;
}

/** A room fills the board, but for the space that cards need. */
function roomTileSize(board: Size, ratio: number, room: Size, strip: number): number {
  const isWide = board.width / ratio >= WIDE_BOARD_CSS_PIXELS;
  const width = board.width - (isWide ? 2 * CARD_COLUMN_CSS_PIXELS * ratio : 0);
  const height = board.height - Math.min(strip, board.height / 4);
  const margin = isWide ? ROOM_MARGIN_CELLS : 0;
  return Math.min(width / room.width, height / (room.height + margin), LARGEST_ROOM_TILE_CSS_PIXELS * ratio);
}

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
  maze?: Size,
  strip = 0,
): Viewport {
  const side = Math.min(width, height);
  const cells =
    viewSize === 'classic'
      ? CLASSIC_CELLS
      : CELLS_ACROSS[viewSize][side / ratio < SMALL_SIDE_CSS_PIXELS ? 1 : 0];
  const showsWhole = maze && viewSize !== 'classic' && isRoom(maze);
  const fitting = showsWhole ? roomTileSize({ width, height }, ratio, maze, strip) : side / cells;
  const tileSize = Math.max(1, Math.floor(Math.min(LARGEST_TILE, fitting)));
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
  /** How much of the view to leave free after a maze that is shorter than it, in pixels. */
  strip?: number;
}

/** There is no strip where cards have a column: beside a wide board, or on a phone that lies on its side. */
export function cardStrip(board: Size, window: Size & { ratio: number }): number {
  const { width, height, ratio } = window;
  const isPhoneOnSide = width > height && height / ratio <= SMALL_SIDE_CSS_PIXELS;
  return isPhoneOnSide || board.width / ratio >= WIDE_BOARD_CSS_PIXELS ? 0 : CARD_STRIP_CSS_PIXELS * ratio;
}

/** Stops at the maze's edges. A maze shorter than the view is centred in it, or moved up as far as its strip needs. */
function withinMaze(scroll: number, { tileSize, view, cells, strip = 0 }: Span): number {
  const spare = cells * tileSize - view;
  return Math.round(
    spare < 0 ? Math.min(0, Math.max(spare / 2, spare + strip)) : Math.max(0, Math.min(spare, scroll)),
  );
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

/** Scrolls as little as shows the cells from `first` to `last` and the wall round them, or else the cells alone, if they fit. */
export function showing(scroll: number, first: number, last: number, { tileSize, view }: Span): number {
  const margin = [1, 0].find((cells) => (last - first + 1 + 2 * cells) * tileSize <= view);
  if (margin === undefined) return scroll;
  return Math.min((first - margin) * tileSize, Math.max((last + 1 + margin) * tileSize - view, scroll));
}
