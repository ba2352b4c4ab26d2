import { axisOf, HORIZONTAL, type Axis, type Direction } from './directions';
import type { Motion, Removal } from './events';
import { setCounter, write, writeMove } from './journal';
import { FLOOR_GLYPH, kindOfCode } from './objects';
import { FLOOR, OFF_GRID, WALLS_HIDDEN, type MazeWorld } from './world';

export function glyphOf(world: MazeWorld, entity: number): string {
  return entity === FLOOR ? FLOOR_GLYPH : String.fromCharCode(world.Glyph.code[entity]);
}

/** The fields that events about an entity share. */
export function subject(world: MazeWorld, entity: number): { entity: number; glyph: string; cell: number } {
  return { entity, glyph: glyphOf(world, entity), cell: world.Position.cell[entity] };
}

/** True for floor, and for a force field that lets `direction` in. */
export function isOpen(world: MazeWorld, cell: number, direction: number): boolean {
  return (world.Filter.axes[world.grid[cell]] & axisOf(direction)) !== 0;
}

export function isOnBorder(world: MazeWorld, cell: number): boolean {
  const { width } = world;
  const x = cell % width;
  return x === 0 || x === width - 1 || cell < width || cell >= world.grid.length - width;
}

// Events are built in functions of their own, which keeps the common ones small enough for the compiler to inline.

function reportRemoval(world: MazeWorld, entity: number, cause: Removal): void {
  world.events?.push({ type: 'removed', ...subject(world, entity), cause });
}

export function reportMove(
  world: MazeWorld,
  entity: number,
  to: number,
  direction: Direction,
  motion: Motion,
): void {
  world.events?.push({ type: 'moved', ...subject(world, entity), to, direction, motion });
}

/** Takes an object off the grid. It stays an entity, so that undoing is only a matter of array writes. */
export function remove(world: MazeWorld, entity: number, cause: Removal): void {
  if (world.events !== null) reportRemoval(world, entity, cause);
  write(world, world.Position.cell[entity], FLOOR);
  write(world, world.Position.base + entity, OFF_GRID);
}

/** Moves an object. Whatever is still in the cell `to` is a force field, and is used up. */
export function moveTo(
  world: MazeWorld,
  entity: number,
  to: number,
  direction: number,
  motion: Motion,
): void {
  const field = world.grid[to];
  if (field !== FLOOR) remove(world, field, 'usedUp');
  if (world.events !== null) reportMove(world, entity, to, direction as Direction, motion);
  writeMove(world, entity, world.Position.cell[entity], to);
}

/** Turns a flipping letter into its mirror image. Other objects are left alone. */
export function flip(world: MazeWorld, entity: number, axis: Axis, pushed: boolean): void {
  if (world.Flips.present[entity] === 0) return;
  const flips = kindOfCode(world.Glyph.code[entity])!.flips!;
  const into = axis === HORIZONTAL ? flips.horizontal : flips.vertical;
  const code = into.charCodeAt(0);
  world.events?.push({ type: 'flipped', ...subject(world, entity), into, axis, pushed });
  write(world, world.Glyph.base + entity, code);
  write(world, world.Pushable.base + entity, kindOfCode(code)!.pushable!);
}

export function toggleWalls(world: MazeWorld): void {
  const hidden = world.counters[WALLS_HIDDEN] ^ 1;
  setCounter(world, WALLS_HIDDEN, hidden);
  world.events?.push({ type: 'wallsToggled', visible: hidden === 0 });
}
