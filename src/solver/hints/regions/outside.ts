import { isOnBorder, remove } from '../../../maze/board';
import { HORIZONTAL } from '../../../maze/directions';
import { mark, setCounter, undoTo } from '../../../maze/journal';
import { entitiesWith } from '../../../maze/load';
import { FLOOR, OFF_GRID, SOLVED, type MazeWorld } from '../../../maze/world';
import { setOfCode } from '../../letter-sets';
import { Reach } from '../../reach';
import { routesOf } from './routes';

export const NOBODY = -1;

/** What the searches of the regions have found so far. */
export interface Findings {
  /** The cells whose objects are left to those searches. The survey ends early if a letter may get into one. */
  territory: number[];
  /** Gates that are taken to open. */
  gates: number[];
  /** The cells of regions that a shield has got to, and those that none has. */
  reached: number[];
  barred: number[];
}

/**
 * What may happen outside the regions that are searched exactly. It is `Reach`, but it notes which letter gets to each
 * cell, and knows that a bomb goes off only once, so that it takes n bombs to dig through n walls.
 */
export class Outside extends Reach {
  /** For each cell that a letter may enter or blast, the cell in which the first such letter is now. */
  readonly intruder: Int32Array;
  private readonly bombs: number[];
  private readonly isBarred: Uint8Array;
  /** The cells in which a bomb may go off. */
  private readonly sites = new Set<number>();

  constructor(world: MazeWorld) {
    super(world);
    this.intruder = new Int32Array(world.grid.length);
    this.bombs = entitiesWith(world, world.Explodes);
    this.isBarred = new Uint8Array(world.grid.length);
  }

  /** The gates of the `unspelt` word stay shut. */
  surveyAround({ territory, gates, reached, barred }: Findings, unspelt: number | null): this {
    const { world } = this;
    const { grid, Glyph, Shield, Teleport } = world;
    const before = mark(world);
    for (const entity of new Set([...territory, ...gates].map((cell) => grid[cell])))
      if (entity !== FLOOR && !Shield.number[entity] && !Teleport.present[entity])
        remove(world, entity, 'dissolved');
    if (unspelt !== null) setCounter(world, SOLVED + unspelt, 1);
    this.isBarred.fill(0);
    for (const cell of barred) this.isBarred[cell] = 1;
    for (let cell = 0; cell < grid.length; cell++)
      this.intruder[cell] =
        setOfCode(Glyph.code[grid[cell]]) && !world.WallSwitch.present[grid[cell]] ? cell : NOBODY;
    this.sites.clear();
    this.survey(true, reached);
    while (territory.every((cell) => this.intruder[cell] === NOBODY) && this.breakWalls())
      this.followBlasts();
    undoTo(world, before);
    return this;
  }

  protected override stand(cell: number): void {
    if (this.isBarred[cell] === 0) super.stand(cell);
  }

  protected override carry(from: number, to: number, letters: number, striking: number): void {
    this.blame(to, this.intruder[from]);
    super.carry(from, to, letters, striking);
  }

  protected override explode(detonator: number, bomb: number, offset: number): void {
    const { grid, Wall } = this.world;
    this.sites.add(bomb);
    this.blast(detonator);
    for (const cell of [bomb, bomb - offset, bomb + offset]) {
      if (Wall.present[grid[cell]]) continue;
      this.blame(cell, this.intruder[bomb]);
      this.blast(cell);
    }
  }

  /** Blasts the walls that there are bombs enough for. True if one of them is new. */
  private breakWalls(): boolean {
    const { world } = this;
    const { grid, Wall, Explodes, Glyph } = world;
    const bombs = this.bombs.map((bomb) => world.Position.cell[bomb]).filter((cell) => cell !== OFF_GRID);
    // For each wall, the bombs that may have a part in breaking it.
    let breakers = new Map<number, number[]>();
    let isAnyNew = false;
    for (let depth = 1, isDigging = this.sites.size > 0; isDigging && !isAnyNew; depth++) {
      isDigging = false;
      const earlier = breakers;
      breakers = new Map(earlier);
      for (const bomb of bombs) {
        const team = new Set([bomb]);
        const cells = routesOf(world, this, setOfCode(Glyph.code[grid[bomb]]), bomb, 1, (cell) => {
          if (!Wall.present[grid[cell]]) return true;
          const others = (earlier.get(cell) ?? []).filter((other) => other !== bomb);
          for (const other of others) team.add(other);
          return others.length > 0;
        });
        if (team.size < depth) continue;
        const offset = Explodes.axis[grid[bomb]] === HORIZONTAL ? 1 : world.width;
        for (const site of cells) {
          if (!this.sites.has(site)) continue;
          for (const wall of [site - offset, site + offset]) {
            if (!Wall.present[grid[wall]] || isOnBorder(world, wall)) continue;
            const known = breakers.get(wall) ?? [];
            const added = [...team].filter((member) => !known.includes(member));
            if (added.length === 0) continue;
            isDigging = true;
            breakers.set(wall, [...known, ...added]);
            isAnyNew ||= this.intruder[wall] === NOBODY;
            this.blame(wall, bomb);
            this.blast(wall);
          }
        }
      }
    }
    return isAnyNew;
  }

  private blame(cell: number, letter: number): void {
    if (this.intruder[cell] === NOBODY) this.intruder[cell] = letter;
  }
}
