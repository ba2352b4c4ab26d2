import type { Point } from '../../maze/maze';
import type { CellRange } from './tile-layer';

/** One layer of what is at rest: a frame of the atlas or none for each cell, and how strongly it is drawn. */
export interface Layer {
  frameAt(x: number, y: number): string | null;
  opacity(): number;
}

/** Shows a stack of layers. */
export interface Surface {
  /** `nearby` is `range` with a margin. `changed` names the only cells that may differ since the last fill, if they are known. */
  fill(range: CellRange, nearby: CellRange, changed: readonly Point[] | undefined): void;
  /** Gets ready for a little of what lay `nearby` at the last fill. */
  prepare?(): void;
  destroy(): void;
}
