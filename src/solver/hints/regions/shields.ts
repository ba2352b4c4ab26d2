import { DOWN, LEFT } from '../../../maze/directions';
import { setCounter, write } from '../../../maze/journal';
import { holdsLetter } from '../../../maze/queue';
import { ACTIVE_SHIELD, FLOOR, OFF_GRID, PLAYING, STATUS, type MazeWorld } from '../../../maze/world';
import type { Cut } from './cut';

/** The cells that a shield may be in. It is empty for a dead one. */
export type Area = readonly number[];

/** Between acts, the shields of a cut maze are off the grid, and each is known only by its area. */
export class Shields {
  /** The first does all the moving, since they are alike. */
  private readonly entities: number[];
  private readonly floods: Int32Array;
  private flood = 0;

  constructor(
    private readonly world: MazeWorld,
    private readonly cut: Cut,
  ) {
    this.entities = [world.shields[1], world.shields[2]].sort((a, b) => b - a);
    this.floods = new Int32Array(world.grid.length);
  }

  /** Puts the shield that is to move on the grid, and the idle one unless its cell is `OFF_GRID`. */
  place(mover: number, idle: number): void {
    const { world, entities } = this;
    this.put(entities[0], mover);
    if (idle !== OFF_GRID) this.put(entities[1], idle);
    setCounter(world, ACTIVE_SHIELD, world.Shield.number[entities[0]]);
    setCounter(world, STATUS, PLAYING);
  }

  /** Takes the mover (0) or the idle shield (1) off the grid, and gives where it was. */
  lift(which: 0 | 1): Area {
    const { world } = this;
    const shield = this.entities[which];
    const cell = world.Position.cell[shield];
    if (cell === OFF_GRID) return [];
    write(world, cell, FLOOR);
    write(world, world.Position.base + shield, OFF_GRID);
    return [cell];
  }

  /** True for a shield that holds a letter up, so that its every step is an act. */
  isPinned(area: Area): boolean {
    return area.length === 1 && holdsLetter(this.world, area[0]);
  }

  /** The two shields' areas, from some cells of each. Often they are the same. */
  areasOf(one: Area, other: Area): Area[] {
    const area = this.spread(one);
    const { floods, flood } = this;
    const isSame =
      one.length === 1 && area !== one && other.length > 0 && other.every((cell) => floods[cell] === flood);
    return [area, isSame ? area : this.spread(other)];
  }

  /** Where a shield can walk from some cells without waking anything. */
  private spread(seeds: Area): Area {
    if (this.isPinned(seeds)) return seeds;
    const { world, floods } = this;
    const { grid, offsets } = world;
    const { inside, doors } = this.cut;
    const flood = ++this.flood;
    const area = seeds.slice();
    for (const cell of area) floods[cell] = flood;
    let lastPart;
    for (let index = 0; index < area.length; index++) {
      const cell = area[index];
      for (let direction = LEFT; direction <= DOWN; direction++) {
        const next = cell + offsets[direction];
        if (grid[next] !== FLOOR || floods[next] === flood) continue;
        if (inside[next] === 1 ? holdsLetter(world, next) : inside[cell] === 0 || !doors[next]) continue;
        floods[next] = flood;
        area.push(next);
      }
      const part = doors[cell];
      if (part === undefined || part === lastPart) continue;
      lastPart = part;
      for (const door of part) {
        if (floods[door] !== flood) area.push(door);
        floods[door] = flood;
      }
    }
    return area;
  }

  private put(shield: number, cell: number): void {
    write(this.world, cell, shield);
    write(this.world, this.world.Position.base + shield, cell);
  }
}
