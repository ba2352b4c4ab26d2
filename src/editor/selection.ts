import type { Maze, Point } from '../maze/maze';
import { areaBetween, keptInside, shifted, type Area } from './area';
import { interiorOf, isSameDraft } from './grid';
import { clearArea, copyArea, cutArea, liftArea, moveArea, pastePiece, unlinked, type Piece } from './pieces';

/** A draft with a cursor. */
export interface Editable {
  readonly maze: Maze;
  readonly cursor: Point;
  moveCursor(to: Point): void;
  edit(maze: Maze): void;
}

/** The selected cells, and what can be done with them. With none selected, the cursor's cell stands in. */
export class Selection {
  area: Area | null = null;
  private anchor: Point | null = null;
  /** Cells that were just moved or pasted float: moving them on uncovers what they were lying on. */
  private floating: { putAt: (corner: Point) => Maze; result: Maze } | null = null;
  /** The links of a piece that was cut mean something only in the draft that it was cut from. */
  private lastCut: Piece | null = null;

  constructor(private readonly editor: Editable) {}

  get areaOrCursor(): Area {
    const { cursor } = this.editor;
    return this.area ?? areaBetween(cursor, cursor);
  }

  drop(): void {
    this.area = this.anchor = this.floating = null;
  }

  select(from: Point, to: Point): void {
    this.area = areaBetween(from, to);
    this.anchor = from;
    this.floating = null;
  }

  /** Moves the cursor, and selects from where it first stood. */
  extend(by: Point): void {
    const { editor } = this;
    const from = this.anchor ?? editor.cursor;
    editor.moveCursor(shifted(editor.cursor, by));
    this.select(from, editor.cursor);
  }

  /** Moves the selected cells, as far as the border allows. */
  moveTo(corner: Point): void {
    const { maze } = this.editor;
    const area = this.areaOrCursor;
    const { floating } = this;
    const putAt =
      floating && isSameDraft(floating.result, maze)
        ? floating.putAt
        : (to: Point) => moveArea(maze, area, to);
    this.float(putAt, { ...area, x: corner.x, y: corner.y });
  }

  copy(): Piece {
    return copyArea(this.editor.maze, this.areaOrCursor);
  }

  cut(): Piece {
    const { maze } = this.editor;
    this.lastCut = liftArea(maze, this.areaOrCursor);
    this.editor.edit(cutArea(maze, this.areaOrCursor));
    this.drop();
    return this.lastCut;
  }

  clear(): void {
    this.editor.edit(clearArea(this.editor.maze, this.areaOrCursor));
    this.drop();
  }

  /** Puts a piece's corner at the cursor, or as near as it fits. */
  paste(piece: Piece): void {
    const { maze, cursor } = this.editor;
    const room = interiorOf(maze);
    const [width, height] = [
      Math.min(piece.area.width, room.width),
      Math.min(piece.area.height, room.height),
    ];
    const pasted = piece === this.lastCut ? piece : unlinked(piece);
    this.float((to) => pastePiece(maze, pasted, to), { ...cursor, width, height });
  }

  private float(putAt: (corner: Point) => Maze, wanted: Area): void {
    const area = { ...wanted, ...keptInside(interiorOf(this.editor.maze), wanted) };
    const result = putAt(area);
    this.editor.edit(result);
    this.area = area;
    this.anchor = null;
    this.floating = { putAt, result };
  }
}
