import './room-preview.css';
import { isolated, UNIT, type Painter } from '../../art/brush';
import { keptCanvas } from '../../art/canvas';
import { GridTerrain } from '../../art/grid-terrain';
import { FLOOR_MARKS, lookOf, objectPainter, type Look } from '../../art/maze-art';
import { picture } from '../../art/picture';
import { terrainPainters } from '../../art/terrain';
import { wordCells, type Maze, type Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { el } from '../../ui/dom';

/** The largest cell, in CSS pixels. The style sheet has the same. */
const CELL = 64;
/** A draft stays on show at least this long, so that the eye can follow each change. */
const DRAFT_MS = 450;

interface Piece extends Point {
  /** Pieces of one name take each other's place from one picture to the next. */
  name: string;
  painter: Painter;
}

function terrainOf({ grid }: Maze, look: Look): HTMLCanvasElement {
  const size = Math.round(CELL * Math.min(1.5, devicePixelRatio));
  const painters = new Map(terrainPainters(look));
  const terrain = new GridTerrain(grid);
  return keptCanvas(grid[0].length * size, grid.length * size, (brush) =>
    grid.forEach((row, y) =>
      [...row].forEach((_, x) =>
        isolated(brush, () => {
          brush.setTransform(size / UNIT, 0, 0, size / UNIT, x * size, y * size);
          brush.beginPath();
          brush.rect(0, 0, UNIT, UNIT);
          brush.clip();
          painters.get(terrain.frameAt(x, y))!(brush);
        }),
      ),
    ),
  );
}

function objectsOf(grid: readonly string[], look: Look): Piece[] {
  return grid.flatMap((row, y) =>
    [...row].flatMap((name, x) =>
      kindOf(name) && !kindOf(name)!.wall ? [{ name, x, y, painter: objectPainter(name, look) }] : [],
    ),
  );
}

/** A room's blanks and objects, with a dashed frame over each object that hides a blank. */
export function piecesOf(maze: Maze, look: Look): Piece[] {
  const blanks = maze.words
    .flatMap(wordCells)
    .map((cell) => ({ ...cell, name: 'blank', painter: FLOOR_MARKS.blank }));
  const corners = blanks
    .filter(({ x, y }) => kindOf(maze.grid[y][x]))
    .map((blank) => ({ ...blank, name: 'corners', painter: FLOOR_MARKS.corners }));
  return [...blanks, ...objectsOf(maze.grid, look), ...corners];
}

/** A picture of a word or a room, whose tiles glide to their new places when it changes. */
export class RoomPreview {
  private readonly floor = el('div', { class: 'preview-floor' });
  readonly element = el('div', { class: 'room-preview', 'aria-hidden': 'true' }, this.floor);
  private pieces = new Map<string, HTMLElement>();
  private shown = '';
  private shownAt = 0;

  /** `spelling` holds only the letters a to z. */
  showWord(spelling: string): void {
    if (this.isShown(spelling)) return;
    this.layTerrain(null);
    this.lay([spelling], objectsOf([spelling], lookOf({ hue: 0, title: '', rules: 'xorgramana' })));
  }

  showRoom(maze: Maze): void {
    if (this.isShown(JSON.stringify([maze.grid, maze.words]))) return;
    const look = lookOf(maze);
    this.layTerrain(terrainOf(maze, look));
    this.lay(maze.grid, piecesOf(maze, look));
  }

  showDraft(maze: Maze): void {
    if (performance.now() - this.shownAt > DRAFT_MS) this.showRoom(maze);
  }

  private isShown(subject: string): boolean {
    if (subject === this.shown) return true;
    this.shown = subject;
    this.shownAt = performance.now();
    return false;
  }

  /** The new walls fade in over the last ones. */
  private layTerrain(terrain: HTMLCanvasElement | null): void {
    const earlier = [...this.floor.querySelectorAll('.terrain')];
    for (const old of terrain ? earlier.slice(0, -1) : earlier) old.remove();
    this.element.classList.toggle('has-room', terrain !== null);
    if (!terrain) return;
    terrain.className = 'terrain';
    this.floor.append(terrain);
  }

  private lay(grid: readonly string[], pieces: readonly Piece[]): void {
    const spare = this.pieces;
    this.pieces = new Map();
    this.floor.style.setProperty('--columns', String(Math.max(1, grid[0].length)));
    this.floor.style.setProperty('--rows', String(grid.length));
    for (const { name, x, y, painter } of pieces) {
      let key = name;
      while (this.pieces.has(key)) key += '+';
      const piece = spare.get(key) ?? this.floor.appendChild(picture(painter, CELL));
      spare.delete(key);
      piece.className = name in FLOOR_MARKS ? `piece ${name}` : 'piece';
      piece.style.cssText = `--x: ${x}; --y: ${y}`;
      this.pieces.set(key, piece);
    }
    for (const piece of spare.values()) piece.remove();
  }
}
