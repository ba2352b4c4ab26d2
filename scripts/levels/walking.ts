import { isOpen } from '../../src/maze/board';
import { DIRECTIONS, type Direction } from '../../src/maze/directions';
import type { Maze } from '../../src/maze/maze';
import { createMazeWorld, step, switchShields } from '../../src/maze/play';
import { activeShield, isExitOpen, statusOf, type Status } from '../../src/maze/status';
import { landingCell } from '../../src/maze/systems/shield';
import { OFF_GRID, type MazeWorld } from '../../src/maze/world';
import { changedCells, turnsOf } from './turns';

function stepsTo(world: MazeWorld, from: number, direction: Direction): number {
  const cell = from + world.offsets[direction];
  const entity = world.grid[cell];
  if (world.Teleport.present[entity]) return landingCell(world, entity);
  const mayEnter =
    isOpen(world, cell, direction) ||
    world.Mask.present[entity] ||
    world.MapPiece.quarter[entity] ||
    world.WallSwitch.present[entity] ||
    (world.Exit.present[entity] && isExitOpen(world));
  return mayEnter ? cell : OFF_GRID;
}

/** The cells that a shield can reach without pushing, nearest first, each with the first step towards it. */
function walks(world: MazeWorld, shield: number): Map<number, Direction> {
  const start = world.Position.cell[shield];
  const firstSteps = new Map<number, Direction>();
  const spread = (from: number, first?: Direction): void => {
    for (const direction of DIRECTIONS) {
      const cell = stepsTo(world, from, direction);
      if (cell !== OFF_GRID && !firstSteps.has(cell)) firstSteps.set(cell, first ?? direction);
    }
  };
  if (start !== OFF_GRID) spread(start);
  for (const [cell, first] of firstSteps) if (!world.Exit.present[world.grid[cell]]) spread(cell, first);
  return firstSteps;
}

/** How a bot fares that only walks to the nearest mask or open exit, and switches shields when it has none. */
export function walkingBotResult(maze: Maze): Status {
  const world = createMazeWorld(maze);
  const { grid, Mask, Exit } = world;
  let isStuck = false;
  while (statusOf(world) === 'playing') {
    const nearest = [...walks(world, activeShield(world))].find(
      ([cell]) => Mask.present[grid[cell]] || Exit.present[grid[cell]],
    );
    if (!(nearest ? step(world, nearest[1]) : !isStuck && switchShields(world))) break;
    isStuck = !nearest;
  }
  return statusOf(world);
}

/** For each quarter's bit, how many moves of the stored solution come before a shield can walk to its piece. */
export function mapPieceTimes(maze: Maze): Map<number, number> {
  const times = new Map<number, number>();
  const look = (world: MazeWorld, moves: number): void => {
    for (const shield of world.shields.subarray(1)) {
      for (const cell of walks(world, shield).keys()) {
        const quarter = world.MapPiece.quarter[world.grid[cell]];
        if (quarter !== 0 && !times.has(quarter)) times.set(quarter, moves);
      }
    }
  };
  look(createMazeWorld(maze), 0);
  for (const { index, events, world } of turnsOf(maze)) {
    if (changedCells(events).length > 0 || events.some(({ type }) => type === 'solved'))
      look(world, index + 1);
  }
  return times;
}
