import type { Maze, Point } from '../maze/maze';
import type { MazeReport } from '../maze/status';

/** What `window.xorgramana.inspect()` returns. Outside scripts rely on these fields. */
export interface Snapshot {
  screen: string;
  /** True while anything is animating or input is waiting. */
  busy: boolean;
  maze: MazeReport | null;
  /** The maze camera, in cells. */
  view: { x: number; y: number; width: number; height: number } | null;
  threshold: 1 | 2 | 3;
  /** The map's scale, where 1 is the scale of play. */
  mapZoom: number | null;
  /** The cell in the middle of the map. */
  mapCentre: { x: number; y: number } | null;
  motus: {
    status: 'options' | 'playing' | 'paused' | 'won' | 'lost' | 'surrendered';
    entry: string;
    rows: { word: string; clues: string }[];
    answer: string | null;
  } | null;
  editor: {
    draft: Maze;
    problems: string[];
    cursor: Point;
    tool: string;
    /** The draft's top-left corner in the window, and the side of a cell, in CSS pixels. */
    board: { x: number; y: number; cellSize: number };
  } | null;
  /** How many frames have been drawn since the page opened. */
  frames: number;
  renderer: 'webgl' | 'canvas';
}
