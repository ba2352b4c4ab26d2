import { isOnBorder } from '../../../maze/board';
import type { Room } from '../../../maze/maze';
import { contains } from '../../../maze/rooms';
import { pointOf } from '../../../maze/status';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { setOfCode } from '../../letter-sets';
import { besideOf } from './cut';

/** How far a region reaches over bare floor beyond what it needs, so that it need not grow a cell at a time. */
const MARGIN = 3;

export class Region {
  /** The cells that are searched exactly. */
  readonly cells = new Set<number>();
  /** Those that its letters may be in or blast, or whose objects may go. Nothing from outside may get into them. */
  readonly territory = new Set<number>();
  /** Those that a shield has got to. */
  readonly reached = new Set<number>();
  /** The shape of its cut and goal when a search last ran out of positions with no leak. */
  settledAs = '';
}

/** Regions of a maze that share no cell. */
export class Regions {
  all: Region[] = [];
  /** For each teleport, its cell and those beside it. Where a shield lands depends on them all, so they stay together. */
  private readonly landings: number[][];

  constructor(private readonly world: MazeWorld) {
    const ends = world.teleports
      .map((teleport) => world.Position.cell[teleport])
      .filter((end) => end !== OFF_GRID);
    this.landings = ends.map((end) => [end, ...besideOf(world, end)]);
  }

  holding(cell: number): Region | undefined {
    return this.all.find(({ cells }) => cells.has(cell));
  }

  /** A new region, of what is still free in a room, and of the `needed` cells. */
  add(room: Room | undefined, needed: readonly number[]): Region {
    const { world } = this;
    const region = new Region();
    this.all.push(region);
    const cells = room ? [...world.grid.keys()].filter((cell) => contains(room, pointOf(world, cell))) : [];
    const free = cells.filter((cell) => !this.holding(cell) && !world.Wall.present[world.grid[cell]]);
    this.claim(region, [
      ...needed,
      ...free.filter((cell) => setOfCode(world.Glyph.code[world.grid[cell]]) !== 0),
    ]);
    this.widen(region, free);
    return region;
  }

  /** Makes cells part of a region's territory. Another region gives them up, or is merged in if it needs them too. */
  claim(region: Region, cells: Iterable<number>): void {
    for (const cell of cells) {
      if (region.territory.has(cell) || isOnBorder(this.world, cell)) continue;
      const other = this.holding(cell);
      if (other !== region && other?.territory.has(cell)) this.merge(other, region);
      else other?.cells.delete(cell);
      region.cells.add(cell);
      region.territory.add(cell);
      this.claim(region, this.landings.filter((landing) => landing.includes(cell)).flat());
    }
  }

  /** Adds the cells that are free, and the bare floor around them. */
  widen(region: Region, cells: readonly number[]): void {
    const { world } = this;
    const isFree = (cell: number): boolean =>
      !this.holding(cell) &&
      !isOnBorder(world, cell) &&
      !this.landings.some((landing) => landing.includes(cell));
    let edge = cells;
    for (let step = 0; step <= MARGIN; step++) {
      for (const cell of edge) if (isFree(cell)) region.cells.add(cell);
      edge = [...new Set(edge.flatMap((cell) => besideOf(world, cell)))].filter(
        (cell) => world.grid[cell] === FLOOR && isFree(cell),
      );
    }
  }

  private merge(from: Region, into: Region): void {
    for (const part of ['cells', 'territory', 'reached'] as const)
      for (const cell of from[part]) into[part].add(cell);
    // The first region is the one with the goal, so a region that takes it in takes its place.
    const isFirst = this.all[0] === from;
    this.all = this.all.filter((region) => region !== from && !(isFirst && region === into));
    if (isFirst) this.all.unshift(into);
  }
}
