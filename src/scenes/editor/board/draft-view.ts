import type Phaser from 'phaser';
import { lookOf } from '../../../art/maze-art';
import { sizeOf } from '../../../editor/grid';
import type { Maze, Point } from '../../../maze/maze';
import type { Offset } from '../../../platform/input/gestures';
import { PanZoom } from '../../pan-zoom';
import { stage, type Box } from '../../stage';
import type { Placing } from './sheet';
import { CellFrames } from './stamps';
import { ZoomSheets } from './zoom-sheets';

const LARGEST_CELL_CSS_PIXELS = 72;

/** A draft on the canvas, with pan and zoom. */
export class DraftView {
  private readonly size = { width: 1, height: 1 };
  private readonly framing = new PanZoom(this.size, { x: 0, y: 0 });
  private box: Box = { x: 0, y: 0, width: 1, height: 1 };
  private frames?: CellFrames;
  private sheets: ZoomSheets | null = null;
  private sheetsMadeFor = '';
  /** While true, the whole maze stays in sight as it or the window changes size. */
  private isFitted = true;

  constructor(private readonly scene: Phaser.Scene) {}

  get isAnimating(): boolean {
    return this.framing.isMoving || this.sheets?.isUnfinished === true;
  }

  /** Cells are a whole number of pixels wide, so that they stay sharp and no seam shows. */
  get placing(): Placing {
    const { centre, scale: exact } = this.framing.shown;
    const scale = Math.max(1, Math.floor(exact));
    const { width, height } = this.box;
    return {
      x: Math.round(width / 2 - centre.x * scale),
      y: Math.round(height / 2 - centre.y * scale),
      scale,
    };
  }

  /** The maze's top-left corner in the window and the side of a cell, in CSS pixels. */
  get inWindow(): Placing {
    const { placing, box } = this;
    const { ratio } = stage;
    return { x: (box.x + placing.x) / ratio, y: (box.y + placing.y) / ratio, scale: placing.scale / ratio };
  }

  layout(box: Box, maze: Maze): void {
    this.box = box;
    this.scene.cameras.main.setViewport(box.x, box.y, box.width, box.height);
    this.reframe(maze);
  }

  /** The cell under a place in the window, which may be off the grid. */
  cellAt(at: Offset): Point {
    const { x, y, scale } = this.inWindow;
    return { x: Math.floor((at.x - x) / scale), y: Math.floor((at.y - y) / scale) };
  }

  /** Drags the maze by CSS pixels. */
  drag(by: Offset): void {
    this.panBy({ x: -by.x * stage.ratio, y: -by.y * stage.ratio });
    this.framing.arrive();
  }

  zoom(factor: number, around?: Offset): void {
    this.isFitted = factor === 0;
    this.framing.zoom(factor, around && { x: around.x * stage.ratio, y: around.y * stage.ratio });
  }

  /** Zooms about a cell, or about the middle if that cell is out of sight. */
  zoomAt(factor: number, cell: Point): void {
    const { x, y, scale } = this.inWindow;
    const gap = this.gapTo(cell, 0);
    const around = { x: x + (cell.x + 0.5) * scale, y: y + (cell.y + 0.5) * scale };
    this.zoom(factor, gap.x === 0 && gap.y === 0 ? around : undefined);
  }

  showWhole(): void {
    this.zoom(0);
  }

  /** Pans just enough to show a cell with `margin` cells around it. */
  reveal(cell: Point, margin = 1): void {
    this.framing.arrive();
    this.panBy(this.gapTo(cell, margin));
  }

  /** For when the canvases may have lost their pixels, or the screen is closing. */
  discard(): void {
    this.sheets?.destroy();
    this.sheets = null;
  }

  draw(maze: Maze, elapsedMs: number): void {
    const { width, height } = sizeOf(maze);
    if (width !== this.size.width || height !== this.size.height) this.reframe(maze);
    if (this.frames?.maze !== maze) this.frames = new CellFrames(maze);
    this.framing.tick(elapsedMs);
    const look = lookOf(maze);
    const madeFor = JSON.stringify([look, width, height]);
    if (madeFor !== this.sheetsMadeFor) this.discard();
    this.sheetsMadeFor = madeFor;
    this.sheets ??= new ZoomSheets(this.scene, look, { x: 0, y: 0, width, height }, this.placing.scale);
    this.sheets.draw(this.frames, this.placing, elapsedMs);
  }

  private reframe(maze: Maze): void {
    Object.assign(this.size, sizeOf(maze));
    this.framing.fit(this.box, LARGEST_CELL_CSS_PIXELS * stage.ratio);
    if (this.isFitted) this.showWhole();
    this.framing.arrive();
  }

  /** How far the view is from showing a cell with `margin` cells around it, in device pixels. */
  private gapTo(cell: Point, margin: number): Point {
    const { x, y, scale } = this.placing;
    const gap = (start: number, room: number): number =>
      Math.min(0, start - margin * scale) + Math.max(0, start + (1 + margin) * scale - room);
    return { x: gap(x + cell.x * scale, this.box.width), y: gap(y + cell.y * scale, this.box.height) };
  }

  private panBy({ x, y }: Point): void {
    const rounding = this.framing.shown.scale / this.placing.scale;
    this.framing.pan({ x: x * rounding, y: y * rounding });
  }
}
