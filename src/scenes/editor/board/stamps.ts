import { box, fill, hsl, paintedCanvas, type Painter } from '../../../art/brush';
import { tileFont } from '../../../art/font';
import { GridTerrain } from '../../../art/grid-terrain';
import { mazePainters, objectFrame, type Look } from '../../../art/maze-art';
import { GOLD, OUTLINE } from '../../../art/palette';
import { UNSPELT } from '../../../editor/words';
import { ANY_SHIELD, MAX_SIDE, wordCells, type Maze } from '../../../maze/maze';
import { kindOf } from '../../../maze/objects';

const WANTED = 'wanted ';
const BADGE = 'badge ';

/** The letter that a blank asks for, faint on the floor. */
function wantedPainter(letter: string): Painter {
  return (brush) => {
    Object.assign(brush, { font: tileFont(58), textAlign: 'center', fillStyle: hsl(42, 80, 68, 0.65) });
    brush.fillText(letter, 50, 62);
  };
}

/** The same in a corner, for a blank that something is standing on. */
function badgePainter(letter: string): Painter {
  return (brush) => {
    fill(brush, box(0, 0, 38, 40, 10), GOLD);
    Object.assign(brush, { font: tileFont(36), textAlign: 'center', fillStyle: OUTLINE });
    brush.fillText(letter, 19, 30);
  };
}

/** Pictures at one size, each painted when it is first needed, so that a zoom pays only for what is in sight. */
export class Stamps {
  private readonly painters: Map<string, Painter>;
  private readonly painted = new Map<string, HTMLCanvasElement>();

  constructor(
    look: Look,
    readonly size: number,
  ) {
    this.painters = mazePainters(look);
  }

  get(frame: string): HTMLCanvasElement {
    let canvas = this.painted.get(frame);
    if (!canvas) {
      const lettered = frame.startsWith(WANTED) ? wantedPainter : badgePainter;
      canvas = paintedCanvas(this.size, this.painters.get(frame) ?? lettered(frame.at(-1)!));
      this.painted.set(frame, canvas);
    }
    return canvas;
  }
}

/** Names the pictures of a maze's cells. */
export class CellFrames {
  private readonly terrain: GridTerrain;
  private readonly blanks = new Map<number, string>();
  private readonly gates = new Set<number>();

  constructor(readonly maze: Maze) {
    this.terrain = new GridTerrain(maze.grid);
    for (const word of maze.words) {
      wordCells(word).forEach(({ x, y }, index) => {
        const letter = word.spelling[index];
        const isSaid = letter === UNSPELT && this.blanks.has(y * MAX_SIDE + x);
        if (x < MAX_SIDE && !isSaid) this.blanks.set(y * MAX_SIDE + x, letter);
      });
      for (const { x, y } of word.opens) this.gates.add(y * MAX_SIDE + x);
    }
  }

  /** True if a cell can look different from how it does in `other` only by a change to it or its neighbours. */
  differsOnlyByCells({ maze, terrain }: CellFrames): boolean {
    const { words, start } = this.maze;
    return maze.words === words && maze.start === start && terrain.hasBombs === this.terrain.hasBombs;
  }

  /** From the bottom up. The first is opaque. */
  at(x: number, y: number): string[] {
    const glyph = this.maze.grid[y][x];
    const kind = kindOf(glyph);
    const letter = this.blanks.get(y * MAX_SIDE + x);
    const frames = [this.terrain.frameAt(x, y)];
    if (letter) frames.push(letter === ANY_SHIELD ? 'meeting' : 'blank');
    if (kind?.shield) frames.push(objectFrame(glyph, kind.shield !== this.maze.start));
    else if (kind && !kind.wall)
      frames.push(objectFrame(glyph, !!kind.filter && this.gates.has(y * MAX_SIDE + x)));
    if (letter && letter !== ANY_SHIELD) frames.push((kind ? BADGE : WANTED) + letter);
    return frames;
  }
}
