import { objectFrame } from '../../art/maze-art';
import { terrainFrame } from '../../art/terrain';
import { quartersOfWord, quartersWithoutPiece } from '../../maze/blanks';
import { glyphOf, isOnBorder } from '../../maze/board';
import { ANY_SHIELD, type ShieldNumber } from '../../maze/maze';
import { FLOOR_GLYPH, hasBomb, kindOf } from '../../maze/objects';
import { isExitOpen, isSolved } from '../../maze/status';
import { ACTIVE_SHIELD, MAP_QUARTERS, WALLS_HIDDEN, type MazeWorld } from '../../maze/world';
import type { Cue } from './choreography';

/** The maze as the picture has it, which is behind the rules while a move is being animated. */
export class Shown {
  /** What rests in each cell. Anything in motion is absent. */
  readonly glyphs: string[] = [];
  active: ShieldNumber = 1;
  isExitOpen = false;
  areWallsVisible = true;
  /** Goes up with every change, so that the layers know when to fill themselves again. */
  revision = 0;
  /** The cells that have changed since `takeChanges`, or null if any may have. */
  private changed: number[] | null = null;
  /** The quarters whose blanks show. */
  private quarters = 0;
  private readonly quartersWithoutPiece: number;
  private readonly quartersOfWords: number[];
  private solved: boolean[] = [];
  private readonly gates: ReadonlySet<number>;
  private readonly hasBombs: boolean;
  /** For each cell of a word: the word, and whether the cell is for a shield. */
  private readonly blanks = new Map<number, { word: number; isMeeting: boolean }[]>();

  constructor(private readonly world: MazeWorld) {
    this.quartersWithoutPiece = quartersWithoutPiece(world.maze);
    this.quartersOfWords = world.maze.words.map((word) => quartersOfWord(world, word));
    this.gates = new Set(world.words.flatMap(({ gates }) => gates));
    this.hasBombs = world.maze.grid.some(hasBomb);
    world.words.forEach(({ cells }, word) =>
      cells.forEach((cell, index) => {
        if (!this.blanks.has(cell)) this.blanks.set(cell, []);
        this.blanks
          .get(cell)!
          .push({ word, isMeeting: world.maze.words[word].spelling[index] === ANY_SHIELD });
      }),
    );
    this.catchUp();
  }

  catchUp(): void {
    const { world } = this;
    for (let cell = 0; cell < world.grid.length; cell++) this.glyphs[cell] = glyphOf(world, world.grid[cell]);
    this.active = world.counters[ACTIVE_SHIELD] as ShieldNumber;
    this.isExitOpen = isExitOpen(world);
    this.areWallsVisible = world.counters[WALLS_HIDDEN] === 0;
    this.quarters = world.counters[MAP_QUARTERS] | this.quartersWithoutPiece;
    this.solved = world.words.map((_, word) => isSolved(world, word));
    this.changeAll();
  }

  /** The cells that may look different since the last call, or null for all of them. */
  takeChanges(): number[] | null {
    const { changed } = this;
    this.changed = [];
    return changed;
  }

  private changeAll(): void {
    this.changed = null;
    this.revision++;
  }

  private put(cell: number, glyph: string): void {
    this.glyphs[cell] = glyph;
    this.changed?.push(cell);
    this.revision++;
  }

  /** Makes the change that a cue starts with. What moves or flips is lifted off the board until the cue finishes. */
  begin({ event, isRewind }: Cue): void {
    if (event.type === 'moved') this.put(isRewind ? event.to : event.cell, FLOOR_GLYPH);
    if (event.type === 'flipped' || event.type === 'refused' || event.type === 'removed')
      this.put(event.cell, FLOOR_GLYPH);
    if (event.type === 'removed' && event.cause === 'collected')
      this.quarters |= kindOf(event.glyph)?.mapPiece ?? 0;
    if (event.type === 'solved') this.solved[event.word] = true;
    if (event.type === 'wallsToggled') this.areWallsVisible = event.visible;
    if (event.type === 'exitOpened') this.isExitOpen = true;
    if (event.type === 'activated') this.active = event.shield;
    // Anything else can alter other cells, as a wall that is blown up does its neighbours.
    if (event.type !== 'moved' && event.type !== 'refused') this.changeAll();
  }

  finish({ event, flip }: Cue): void {
    if (event.type === 'moved') this.put(event.to, flip?.into ?? event.glyph);
    if (event.type === 'flipped') this.put(event.cell, event.into);
    if (event.type === 'refused') this.put(event.cell, event.glyph);
  }

  private readonly isWall = (x: number, y: number): boolean => {
    const { width, height } = this.world;
    return x >= 0 && y >= 0 && x < width && y < height && kindOf(this.glyphs[y * width + x])?.wall === true;
  };

  /** A cell's wall or floor. Where there are bombs the border looks different, since it alone is proof against them. */
  terrainAt = (x: number, y: number): string =>
    terrainFrame(this.isWall, x, y, this.hasBombs && isOnBorder(this.world, y * this.world.width + x));

  isGate(cell: number): boolean {
    return this.gates.has(cell);
  }

  /** The frame for `glyph` if it stood in `cell`. Walls and floor have none: they are terrain. */
  frameOf(glyph: string, cell: number): string | null {
    const kind = kindOf(glyph);
    if (!kind || kind.wall) return null;
    if (kind.shield) return objectFrame(glyph, kind.shield !== this.active);
    return objectFrame(glyph, kind.exit ? this.isExitOpen : kind.filter !== undefined && this.isGate(cell));
  }

  hidesBlank(cell: number): boolean {
    return this.glyphs[cell] !== FLOOR_GLYPH && this.markAt(cell) === 'blank';
  }

  /** The mark on a cell's floor. A word waits for the map piece of any of its quarters, but a meeting place is no secret. */
  markAt(cell: number): 'blank' | 'meeting' | 'solved' | null {
    const blanks = this.blanks.get(cell);
    if (!blanks) return null;
    const open = blanks.find(({ word }) => !this.solved[word]);
    if (!open) return 'solved';
    if (open.isMeeting) return 'meeting';
    const shows = blanks.some(({ word }) => !this.solved[word] && this.quarters & this.quartersOfWords[word]);
    return shows ? 'blank' : null;
  }
}
