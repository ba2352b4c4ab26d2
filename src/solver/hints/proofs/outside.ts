import { isOnBorder } from '../../../maze/board';
import { axisOf, DIRECTIONS, HORIZONTAL, VERTICAL } from '../../../maze/directions';
import { mark, setCounter, undoTo } from '../../../maze/journal';
import { entitiesWith } from '../../../maze/load';
import { isSolved } from '../../../maze/status';
import { FLOOR, OFF_GRID, SOLVED, type MazeWorld, type WordTarget } from '../../../maze/world';
import { EXPLODING, flipped, setOfCode, SLIDING } from '../../letter-sets';
import { Reach } from '../../reach';
import { routesOf } from './routes';
import { BLASTED, BLOCKED, struck, STRUCK, Trace } from './trace';

export const NOBODY = -1;
const BOMBS = EXPLODING[HORIZONTAL] | EXPLODING[VERTICAL];
const SLIDERS = SLIDING[HORIZONTAL] | SLIDING[VERTICAL];
/** Bombs that get to more cells than this, over all the rounds of a survey, are better searched exactly. */
const MOST_DIGGING = 30_000;

/** What the searches of the groups have found so far. */
export interface Findings {
  /** The objects that are left to them, and what those may do. */
  pieces: readonly number[];
  trace: Trace;
  /** Cells that no shield gets to. */
  barred: readonly number[];
  /** Without it no wall is blasted, and the survey is only a first guess. */
  digs: boolean;
}

/**
 * What the letters that belong to no group may do. It is `Reach`, but it notes which letter gets to each cell, and knows
 * that a bomb goes off only once, so that it takes n bombs to dig through n walls.
 */
export class Outside extends Reach {
  /** For each cell, where the first letter that may enter it is now, the first bomb, and the first that may blast it. */
  readonly intruder: Int32Array;
  private readonly bomber: Int32Array;
  readonly blaster: Int32Array;
  /** The cells of letters that get to a group by digging. If there are any, the survey has ended early. */
  culprits: number[] = [];
  private readonly bombs: number[];
  /** The cells in which a bomb may go off. */
  private readonly sites = new Set<number>();
  /** For each wall, the set of bombs that may be left to pass through it. */
  private readonly passing: Int32Array;
  private readonly isBarred: Uint8Array;
  private findings!: Findings;
  /** Counts of the cells blasted, and of those that bombs have been followed to. */
  private blasts = 0;
  private digging = 0;

  /** The gates of the `unspelt` word stay shut. Unless it `isWary`, only bombs are culprits. */
  constructor(
    world: MazeWorld,
    private readonly unspelt: number | null,
    private readonly isWary: boolean,
  ) {
    super(world);
    [this.intruder, this.bomber, this.blaster, this.passing] = [0, 1, 2, 3].map(
      () => new Int32Array(world.grid.length),
    );
    this.isBarred = new Uint8Array(world.grid.length);
    this.bombs = entitiesWith(world, world.Explodes);
  }

  surveyAround(findings: Findings): Trace {
    const { world, unspelt, letters, blaster } = this;
    const before = mark(world);
    if (unspelt !== null) setCounter(world, SOLVED + unspelt, 1);
    this.findings = findings;
    this.survey();
    this.takeBlows();
    if (findings.digs) this.dig();
    undoTo(world, before);

    const trace = new Trace(world);
    for (let cell = 0; cell < letters.length; cell++) {
      const mayFlip = (letters[cell] & (letters[cell] - 1)) !== 0;
      if (this.mayEmpty[cell] || mayFlip) trace.addLetters(cell, letters[cell]);
      if (blaster[cell] !== NOBODY) trace.flag(cell, BLASTED | BLOCKED);
    }
    return trace;
  }

  /** The gates that words may yet open. */
  gates(): number[] {
    return this.world.words.flatMap((word, index) =>
      index !== this.unspelt && !isSolved(this.world, index) && this.maySpell(word) ? word.gates : [],
    );
  }

  override maySpell({ cells, codes }: WordTarget): boolean {
    const { grid, Glyph } = this.world;
    return cells.every(
      (cell, index) =>
        Glyph.code[grid[cell]] === codes[index] ||
        this.findings.trace.letters[cell] & setOfCode(codes[index]) ||
        super.maySpell({ cells: [cell], codes: [codes[index]], gates: [] }),
    );
  }

  protected override reset(): void {
    super.reset();
    const { letters } = this;
    const { pieces, trace, barred } = this.findings;
    for (const piece of pieces) {
      letters[this.world.Position.cell[piece]] = 0;
      this.occupant[this.world.Position.cell[piece]] = FLOOR;
    }
    for (let cell = 0; cell < letters.length; cell++) {
      this.intruder[cell] = letters[cell] === 0 ? NOBODY : cell;
      this.bomber[cell] = letters[cell] & BOMBS ? cell : NOBODY;
      if (trace.flags[cell] & BLOCKED) this.mayEmpty[cell] = 1;
    }
    this.isBarred.fill(0);
    for (const cell of barred) this.isBarred[cell] = 1;
    this.blaster.fill(NOBODY);
    this.passing.fill(0);
    this.sites.clear();
    this.culprits = [];
    this.digging = 0;
  }

  protected override stand(cell: number): void {
    if (this.isBarred[cell] === 0) super.stand(cell);
  }

  protected override carry(from: number, to: number, offered: number, striking: number): void {
    const letters = this.isSolid(to) ? offered & (~BOMBS | this.passing[to]) : offered;
    if (letters === 0) return;
    if (this.intruder[to] === NOBODY) this.intruder[to] = this.intruder[from];
    if (letters & BOMBS && this.bomber[to] === NOBODY) this.bomber[to] = this.bomber[from];
    // `Reach` takes a slide to be push after push, so a shield must be able to follow it.
    if (letters & striking & SLIDERS && this.isBarred[from]) super.stand(from);
    super.carry(from, to, letters, striking & letters);
  }

  protected override explode(detonator: number, bomb: number, offset: number): void {
    const { grid, Wall } = this.world;
    this.sites.add(bomb);
    const sides = [bomb - offset, bomb + offset].filter((cell) => !Wall.present[grid[cell]]);
    for (const cell of [detonator, bomb, ...sides]) this.blastBy(cell, this.bomber[bomb]);
  }

  /** True for a wall that no group blasts. */
  private isSolid(cell: number): boolean {
    const { grid, Wall } = this.world;
    return Wall.present[grid[cell]] !== 0 && (this.findings.trace.flags[cell] & BLASTED) === 0;
  }

  /** True if it is news. */
  private blastBy(cell: number, bomb: number): boolean {
    if (this.blaster[cell] !== NOBODY || isOnBorder(this.world, cell)) return false;
    this.blaster[cell] = bomb;
    this.blasts++;
    this.blast(cell);
    return true;
  }

  /** Lets the groups' letters flip and set off those outside, and follows what comes of it. */
  private takeBlows(): void {
    const { world, letters } = this;
    const { flags } = this.findings.trace;
    for (let isNews = true; isNews;) {
      this.settle();
      this.followBlasts();
      const { blasts } = this;
      for (let cell = 0; cell < letters.length; cell++) {
        for (const direction of letters[cell] && flags[cell] & STRUCK ? DIRECTIONS : []) {
          if ((flags[cell] & struck(direction)) === 0) continue;
          const added = flipped(letters[cell], axisOf(direction)) & ~letters[cell];
          if (added !== 0) this.addLetters(cell, added);
          const detonator = cell - world.offsets[direction];
          if (letters[cell] & EXPLODING[HORIZONTAL]) this.explode(detonator, cell, 1);
          if (letters[cell] & EXPLODING[VERTICAL]) this.explode(detonator, cell, world.width);
        }
      }
      isNews = this.hasPending() || this.blasts > blasts;
    }
  }

  /** Blasts wall after wall, until that is done or has let something get to a group. */
  private dig(): void {
    const { world, letters, blaster, unspelt } = this;
    const { pieces, trace } = this.findings;
    const blanks = unspelt === null ? [] : world.words[unspelt].cells;
    const watched = [...pieces.map((piece) => world.Position.cell[piece]), ...trace.cells(), ...blanks];
    const [lettersWere, blastersWere] = [letters.slice(), blaster.slice()];
    while (this.culprits.length === 0 && this.breakWalls()) {
      this.takeBlows();
      this.culprits = watched.flatMap((cell) => {
        const come = letters[cell] & ~lettersWere[cell];
        if (blaster[cell] !== blastersWere[cell]) return [blaster[cell]];
        return come & BOMBS ? [this.bomber[cell]] : come && this.isWary ? [this.intruder[cell]] : [];
      });
      if (this.digging > MOST_DIGGING && this.culprits.length === 0)
        this.culprits = [...new Set(blaster)].filter((bomb) => bomb !== NOBODY);
    }
  }

  /** Blasts the walls that there are bombs enough for, and lets the bombs that are left through. True if that is news. */
  private breakWalls(): boolean {
    const { world } = this;
    const { grid, offsets, Explodes, Position, Glyph } = world;
    const bombs = this.bombs.filter(
      (bomb) => Position.cell[bomb] !== OFF_GRID && !this.findings.pieces.includes(bomb),
    );
    // For each wall, the fewest bombs that it takes, and all that may have a part in it.
    let holes = new Map<number, { depth: number; team: number[] }>();
    let isNews = false;
    for (let depth = 1, isDigging = this.sites.size > 0; isDigging && !isNews; depth++) {
      isDigging = false;
      const earlier = holes;
      holes = new Map(earlier);
      for (const bomb of bombs) {
        const kind = setOfCode(Glyph.code[bomb]);
        const team = new Set([bomb]);
        const mayPass = (cell: number): boolean => {
          if (!this.isSolid(cell)) return true;
          const hole = earlier.get(cell);
          if (!hole || hole.team.length - Number(hole.team.includes(bomb)) < hole.depth) return false;
          for (const other of hole.team) team.add(other);
          return true;
        };
        const cells = routesOf(world, this, kind, Position.cell[bomb], 1, mayPass);
        this.digging += cells.size;
        for (const cell of cells)
          for (const direction of DIRECTIONS) {
            const next = cell + offsets[direction];
            if (this.passing[next] & kind || !earlier.has(next) || !mayPass(next)) continue;
            this.passing[next] |= kind;
            this.revisitLettersBeside(next);
            isNews = true;
          }
        const offset = Explodes.axis[bomb] === HORIZONTAL ? 1 : world.width;
        for (const site of cells) {
          if (!this.sites.has(site)) continue;
          for (const wall of [site - offset, site + offset]) {
            if (!world.Wall.present[grid[wall]] || isOnBorder(world, wall)) continue;
            const known = holes.get(wall) ?? { depth, team: [] };
            if ([...team].every((member) => known.team.includes(member))) continue;
            isDigging = true;
            holes.set(wall, { depth: known.depth, team: [...new Set([...known.team, ...team])] });
            if (this.blastBy(wall, Position.cell[bomb])) isNews = true;
          }
        }
      }
    }
    return isNews;
  }
}
