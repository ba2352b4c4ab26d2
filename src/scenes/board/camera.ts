import type Phaser from 'phaser';
import type { Point, Room } from '../../maze/maze';
import { contains } from '../../maze/rooms';
import type { Offset } from '../../platform/input/gestures';
import { isMotionReduced, settings } from '../../saves/settings';
import { stage, type Box } from '../stage';
import { cardStrip, centredOn, following, showing, viewportFor, type Span } from './framing';
import type { CellRange } from './tile-layer';

/** The time in which the camera covers about two thirds of the way that is left. */
const GLIDE_MS = 70;
const SHAKE_MS = 260;
const SHAKE_CELLS = 0.09;

/** Keeps a view for each thing that it follows, and glides the Phaser camera to the current one. */
export class MazeCamera {
  tileSize = 0;
  /** Where the board lies on the canvas. */
  box: Box = { x: 0, y: 0, width: 1, height: 1 };
  private readonly views = new Map<string, { scroll: Point; cell: Point }>();
  private subject = '';
  private scroll: Point = { x: 0, y: 0 };
  private shakeLeft = 0;

  constructor(
    private readonly camera: Phaser.Cameras.Scene2D.Camera,
    private readonly maze: { width: number; height: number },
    private readonly rooms: readonly Room[] = [],
  ) {}

  get isMoving(): boolean {
    const { target, scroll } = this;
    return this.shakeLeft > 0 || target.x !== scroll.x || target.y !== scroll.y;
  }

  /** In cells. */
  get view(): Box {
    const { scroll, box, tileSize } = this;
    return {
      x: scroll.x / tileSize,
      y: scroll.y / tileSize,
      width: box.width / tileSize,
      height: box.height / tileSize,
    };
  }

  get cellsInSight(): CellRange {
    const { scrollX, scrollY } = this.camera;
    return {
      left: Math.max(0, Math.floor(scrollX / this.tileSize)),
      top: Math.max(0, Math.floor(scrollY / this.tileSize)),
      right: Math.min(this.maze.width, Math.ceil((scrollX + this.box.width) / this.tileSize)),
      bottom: Math.min(this.maze.height, Math.ceil((scrollY + this.box.height) / this.tileSize)),
    };
  }

  /** Fits the camera into `area`. Views are kept while the scale stays the same. */
  fit(area: Box): void {
    const { tileSize, width, height } = viewportFor(
      area.width,
      area.height,
      stage.ratio,
      settings().viewSize,
      this.maze,
      cardStrip(area, stage),
    );
    const isRescaled = tileSize !== this.tileSize;
    this.tileSize = tileSize;
    this.box = {
      x: area.x + ((area.width - width) >> 1),
      y: area.y + ((area.height - height) >> 1),
      width,
      height,
    };
    this.camera.setViewport(this.box.x, this.box.y, width, height);
    for (const [subject, { cell }] of [...this.views]) {
      if (isRescaled) this.views.delete(subject);
      this.track(subject, cell);
    }
    if (isRescaled) this.jump();
  }

  /** Notes where a subject is, and moves its view to show its room, as far as the edge threshold allows. */
  track(subject: string, cell: Point, recentre = false): void {
    const old = recentre ? undefined : this.views.get(subject)?.scroll;
    const room =
      settings().viewSize === 'classic' ? undefined : this.rooms.find((one) => contains(one, cell));
    const along = (axis: 'x' | 'y'): number => {
      const span = this.span(axis);
      const scroll = old?.[axis] ?? centredOn(cell[axis], span);
      const ends = room && [room.from[axis], room.to[axis]];
      const framed = ends ? showing(scroll, Math.min(...ends), Math.max(...ends), span) : scroll;
      return following(framed, cell[axis], settings().threshold, span);
    };
    this.views.set(subject, { scroll: { x: along('x'), y: along('y') }, cell });
  }

  /** Pans to a subject's view. One that has none yet starts from the present view. */
  follow(subject: string): void {
    const present = this.views.get(this.subject);
    if (present && !this.views.has(subject)) this.views.set(subject, present);
    this.subject = subject;
  }

  /** Looks at the middle of `cells`, if they would all fit in the view and are not all in it. */
  frame(subject: string, cells: readonly Point[]): void {
    const bounds = (axis: 'x' | 'y'): { fits: boolean; isSeen: boolean; middle: number } => {
      const { tileSize, view } = this.span(axis);
      const least = cells.reduce((low, cell) => Math.min(low, cell[axis]), Infinity);
      const end = cells.reduce((high, cell) => Math.max(high, cell[axis] + 1), 0);
      const from = this.target[axis];
      return {
        fits: (end - least) * tileSize <= view,
        isSeen: least * tileSize >= from && end * tileSize <= from + view,
        middle: (least + end - 1) >> 1,
      };
    };
    const [x, y] = [bounds('x'), bounds('y')];
    if ((x.isSeen && y.isSeen) || !x.fits || !y.fits) return;
    this.track(subject, { x: x.middle, y: y.middle }, true);
    this.follow(subject);
  }

  forget(subject: string): void {
    this.views.delete(subject);
  }

  jump(): void {
    this.scroll = this.target;
    this.tick(0);
  }

  shake(): void {
    if (!isMotionReduced()) this.shakeLeft = SHAKE_MS;
  }

  tick(elapsedMs: number): void {
    const { target } = this;
    const share = isMotionReduced() ? 1 : 1 - Math.exp(-elapsedMs / GLIDE_MS);
    // Whole pixels keep the tiles sharp, and rounding away from zero makes sure of arriving.
    const towards = (from: number, to: number): number =>
      from + Math.sign(to - from) * Math.ceil(Math.abs(to - from) * share);
    this.scroll = { x: towards(this.scroll.x, target.x), y: towards(this.scroll.y, target.y) };
    this.shakeLeft = Math.max(0, this.shakeLeft - elapsedMs);
    const tremor = (this.shakeLeft / SHAKE_MS) * SHAKE_CELLS * this.tileSize;
    this.camera.setScroll(
      this.scroll.x + Math.round(tremor * Math.sin(this.shakeLeft / 9)),
      this.scroll.y + Math.round(tremor * Math.cos(this.shakeLeft / 13)),
    );
  }

  /** Where a block of cells will lie in the window once the camera has come to rest, in CSS pixels. */
  restingPlaceOf({ x, y, width, height }: Box): Box {
    const { box, target, tileSize } = this;
    const { ratio } = stage;
    return {
      x: (box.x + x * tileSize - target.x) / ratio,
      y: (box.y + y * tileSize - target.y) / ratio,
      width: (width * tileSize) / ratio,
      height: (height * tileSize) / ratio,
    };
  }

  /** The cell under a pointer, or null outside the maze. */
  cellAt(pointer: Offset): Point | null {
    const x = Math.floor((pointer.x * stage.ratio - this.box.x + this.scroll.x) / this.tileSize);
    const y = Math.floor((pointer.y * stage.ratio - this.box.y + this.scroll.y) / this.tileSize);
    const { left, top, right, bottom } = this.cellsInSight;
    return x >= left && x < right && y >= top && y < bottom ? { x, y } : null;
  }

  private get target(): Point {
    return this.views.get(this.subject)?.scroll ?? this.scroll;
  }

  private span(axis: 'x' | 'y'): Span {
    const side = axis === 'x' ? 'width' : 'height';
    const hasStrip = axis === 'y' && settings().viewSize !== 'classic';
    const strip = hasStrip ? cardStrip(this.box, stage) : 0;
    return { tileSize: this.tileSize, view: this.box[side], cells: this.maze[side], strip };
  }
}
