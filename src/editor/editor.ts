import type { Maze, Point } from '../maze/maze';
import { FLOOR_GLYPH } from '../maze/objects';
import { cellsOf, keptInside, samePoint, shifted } from './area';
import { interiorOf, isSameDraft, paint, WALL_GLYPH } from './grid';
import { Selection } from './selection';
import { beginStroke, isBrushTool, type Stroke, type Tool } from './tools';
import { Undoable } from './undo';
import { Wins } from './wins';

const STROKE = 'stroke';

/** A draft being edited, with the tool in hand. It knows nothing of how it is shown. */
export class Editor {
  readonly history: Undoable<Maze>;
  readonly selection: Selection = new Selection(this);
  tool: Tool = 'paint';
  /** What the painting tools put down. */
  brush = WALL_GLYPH;
  /** Always inside the border. */
  cursor: Point = { x: 1, y: 1 };
  /** The word that force fields are being linked to, or -1. */
  word = -1;
  private stroke: { moves: Stroke; before: Maze } | null = null;
  /** True when the last thing done was to type in the last column, where the cursor cannot step on. */
  private isPastEnd = false;
  private readonly wins = new Wins();

  constructor(maze: Maze) {
    this.history = new Undoable(maze, isSameDraft);
    this.wins.add(maze.solution);
  }

  get maze(): Maze {
    return this.history.present;
  }

  get isStroking(): boolean {
    return this.stroke !== null;
  }

  /** True if the stroke has begun a shape, which needs a second cell. */
  get isShaping(): boolean {
    return this.stroke?.moves.isShape === true;
  }

  /** Edits in a row with the same `run` are undone together, as are all those of a stroke. */
  edit(maze: Maze, run?: string): void {
    const before = this.maze;
    this.history.change(maze, this.stroke ? STROKE : run);
    this.follow(before);
  }

  undo(): void {
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  /** Takes note of moves that win. They become the solution unless a known win is as short. */
  offerWin(moves: string): void {
    this.wins.add(moves);
    this.setSolution(this.wins.shortestOn(this.maze) ?? this.maze.solution);
  }

  /** Goes back to an earlier solution if edits have made it the shortest that wins. */
  reviewWins(): void {
    if (this.wins.count > 1) this.offerWin('');
  }

  chooseTool(tool: Tool): void {
    this.release();
    this.tool = tool;
    if (tool !== 'select') this.selection.drop();
    if (tool !== 'word') this.word = -1;
  }

  chooseBrush(glyph: string): void {
    this.brush = glyph;
    if (!isBrushTool(this.tool)) this.chooseTool('paint');
  }

  /** Takes a stroke along, if there is one. */
  moveCursor(to: Point): void {
    if (!samePoint(to, this.cursor)) this.isPastEnd = false;
    this.cursor = keptInside(interiorOf(this.maze), to);
    this.stroke?.moves.drag?.(this.cursor);
  }

  /** Begins a stroke at the cursor. */
  press(tool = this.tool): void {
    this.release();
    this.stroke = { moves: {}, before: this.maze };
    this.stroke.moves = beginStroke(this, tool);
  }

  release(): void {
    this.stroke?.moves.end?.();
    this.stroke = null;
    this.history.endRun();
  }

  /** Takes the stroke back, leaving no step to undo. */
  cancelStroke(): void {
    if (!this.stroke) return;
    this.edit(this.stroke.before);
    this.stroke.moves.cancel?.();
    this.stroke = null;
  }

  /** Fills the selection, or else places a glyph and steps on, as in a line of text. */
  type(glyph: string): void {
    this.release();
    const { area } = this.selection;
    const isFilling = area !== null && area.width * area.height > 1;
    this.edit(paint(this.maze, isFilling ? cellsOf(area) : [this.cursor], glyph));
    if (glyph !== FLOOR_GLYPH) this.brush = glyph;
    if (isFilling) return;
    this.selection.drop();
    const typedAt = this.cursor;
    this.moveCursor(shifted(typedAt, { x: 1, y: 0 }));
    this.isPastEnd = samePoint(typedAt, this.cursor);
  }

  /** Clears the selection, or else takes back what `type` does. */
  backspace(): void {
    if (this.selection.area) return this.selection.clear();
    if (!this.isPastEnd) this.moveCursor(shifted(this.cursor, { x: -1, y: 0 }));
    this.edit(paint(this.maze, [this.cursor], FLOOR_GLYPH));
  }

  /** The solution stands outside the history: storing one is no step to undo, and undoing leaves it be. */
  private setSolution(solution: string): void {
    if (solution !== this.maze.solution) this.history.present = { ...this.maze, solution };
  }

  private travel(way: 'undo' | 'redo'): void {
    this.release();
    const before = this.maze;
    this.history[way]();
    this.selection.drop();
    this.follow(before);
    this.reviewWins();
  }

  /** Keeps the cursor, the selection and the chosen word on things that exist. */
  private follow({ grid, words, solution }: Maze): void {
    this.setSolution(solution);
    this.isPastEnd = false;
    const { maze } = this;
    if (maze.words.length !== words.length) this.word = -1;
    if (maze.grid.length !== grid.length || maze.grid[0].length !== grid[0].length) this.selection.drop();
    this.cursor = keptInside(interiorOf(maze), this.cursor);
  }
}
