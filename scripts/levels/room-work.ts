import type { Maze, Point, Room } from '../../src/maze/maze';
import { createMazeWorld, playAll } from '../../src/maze/play';
import type { Move } from '../../src/maze/moves';
import { kindOf } from '../../src/maze/objects';
import { roomOfCell } from '../../src/maze/rooms';
import { gridOf, pointOf } from '../../src/maze/status';
import { changedCells, isLetterMoving, turnsOf } from './turns';

/** A step of the stored solution, and what it did. */
export interface SolutionStep {
  index: number;
  move: Move;
  shield: number;
  from: Point;
  to: Point;
  /** The cells in which it changed the arrangement. */
  changed: Point[];
  /** The room of the first of those cells that is in one. */
  room: Room | undefined;
  /** For a push or a release, the room of the first letter that moved, or null if that is in none. */
  pushIn?: Room | null;
}

export function solutionSteps(maze: Maze): SolutionStep[] {
  const steps: SolutionStep[] = [];
  for (const { index, events, world } of turnsOf(maze)) {
    const step = events.find((event) => event.type === 'moved' && kindOf(event.glyph)!.shield);
    if (step?.type !== 'moved') continue;
    const changed = changedCells(events);
    const push = events.find(isLetterMoving);
    steps.push({
      index,
      move: maze.solution[index] as Move,
      shield: Number(step.glyph),
      from: pointOf(world, step.cell),
      to: pointOf(world, step.to),
      changed: changed.map((cell) => pointOf(world, cell)),
      room: changed.map((cell) => roomOfCell(world, cell)).find(Boolean),
      pushIn: push && 'cell' in push ? (roomOfCell(world, push.cell) ?? null) : undefined,
    });
  }
  return steps;
}

/** The share of the stored solution's pushes and releases that lie in a room, and those that do not. */
export function pushesInRooms(steps: readonly SolutionStep[]): { share: number; strays: SolutionStep[] } {
  const pushes = steps.filter(({ pushIn }) => pushIn !== undefined);
  const strays = pushes.filter(({ pushIn }) => pushIn === null);
  return { share: 1 - strays.length / (pushes.length || 1), strays };
}

/** The grid after the stored solution's first `moves`. */
export function gridAfter(maze: Maze, moves: number): string[] {
  const world = createMazeWorld(maze);
  playAll(world, maze.solution.slice(0, moves));
  return gridOf(world);
}
