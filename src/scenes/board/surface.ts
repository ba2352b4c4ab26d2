import type { CellRange } from './tile-layer';

/** One layer of what is at rest: a frame of the atlas or none for each cell, and how strongly it is drawn. */
export interface Layer {
  frameAt(x: number, y: number): string | null;
  opacity(): number;
}

/** Shows a stack of layers. */
export interface Surface {
  /** `nearby` is `range` with a margin. */
  fill(range: CellRange, nearby: CellRange): void;
  /** Uses a frame in which nothing has changed to get ready for what lies in `nearby`. */
  prepare?(nearby: CellRange): void;
  destroy(): void;
}
