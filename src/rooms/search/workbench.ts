import { isOnBorder } from '../../maze/board';
import { behavioursOf, type Behaviour } from '../../maze/components';
import { restoreState } from '../../maze/journal';
import { loadWorld } from '../../maze/load';
import type { Maze } from '../../maze/maze';
import { OBJECTS } from '../../maze/objects';
import { openMaze } from '../../maze/play';
import { FLOOR, OFF_GRID, type MazeWorld } from '../../maze/world';
import { codeOf, FLOOR_CODE, WALL_CODE, type Layout } from '../layout';

/**
 * One world of the game's engine on which any layout of the same size and words can be set up. Loading a
 * world costs more than most searches, so this one has an entity for every cell, and only its stores are
 * rewritten. bitECS's queries do not follow those changes: use `objects`.
 */
export class Workbench {
  readonly world: MazeWorld;
  /** The entities inside the border, as they were laid. */
  readonly objects: number[] = [];
  readonly layout: Layout;
  private readonly entities: Int32Array;
  private readonly behaviours: Behaviour[][] = [];
  private readonly inside: number[];
  private readonly laid: Int32Array;
  private readonly opened: Int32Array;

  constructor(maze: Maze) {
    const world = loadWorld({ ...maze, grid: maze.grid.map((row) => '#'.repeat(row.length)) });
    this.world = world;
    this.layout = new Uint8Array(world.grid.length).fill(WALL_CODE);
    this.entities = world.grid.slice();
    this.inside = [...world.grid.keys()].filter((cell) => !isOnBorder(world, cell));
    this.laid = world.memory.slice();
    this.opened = world.memory.slice();
    this.behaviours[FLOOR_CODE] = [];
    for (const kind of OBJECTS) this.behaviours[codeOf(kind.glyph)] = behavioursOf(kind, world);
  }

  /** Sets up a layout, and lets it come to rest. */
  lay(layout: Layout): void {
    const { world, objects } = this;
    const teleports: number[] = [];
    const gravitators: number[] = [];
    restoreState(world, this.laid);
    objects.length = 0;
    world.shields.fill(FLOOR);
    for (const cell of this.inside) {
      if (layout[cell] !== this.layout[cell]) this.replace(cell, layout[cell]);
      const entity = world.grid[cell];
      if (entity === FLOOR) continue;
      objects.push(entity);
      if (world.Shield.number[entity] !== 0) world.shields[world.Shield.number[entity]] = entity;
      if (world.Teleport.present[entity] !== 0) teleports.push(entity);
      if (world.Gravitates.direction[entity] !== 0) gravitators.push(entity);
    }
    world.teleports = teleports;
    world.gravitators = gravitators;
    this.laid.set(world.memory);
    openMaze(world);
    this.opened.set(world.memory);
  }

  /** Goes back to the position before the first move. */
  rewind(): void {
    restoreState(this.world, this.opened);
  }

  /** Writes the present position into `layout`. False if an object has gone since it was laid. */
  copyTo(layout: Layout): boolean {
    const { grid, Glyph, Position } = this.world;
    for (const cell of this.inside) layout[cell] = grid[cell] === FLOOR ? FLOOR_CODE : Glyph.code[grid[cell]];
    return this.objects.every((entity) => Position.cell[entity] !== OFF_GRID);
  }

  private replace(cell: number, code: number): void {
    const { world } = this;
    const entity = this.entities[cell];
    for (const [, store] of this.behaviours[this.layout[cell]]) store[entity] = 0;
    for (const [, store, value] of this.behaviours[code]) store[entity] = value;
    world.grid[cell] = code === FLOOR_CODE ? FLOOR : entity;
    world.Position.cell[entity] = code === FLOOR_CODE ? OFF_GRID : cell;
    this.layout[cell] = code;
  }
}
