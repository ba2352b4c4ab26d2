import type { MazeEvent } from './events';
import { wordCells, type Maze, type Point, type Room } from './maze';
import type { Move } from './moves';
import { kindOf } from './objects';
import { createMazeWorld, play, withEvents } from './play';
import { activeShield, isSolved, pointOf } from './status';
import type { MazeWorld } from './world';

/** True if a point lies in the rectangle of a room or a tip. */
export function contains({ from, to }: Pick<Room, 'from' | 'to'>, { x, y }: Point): boolean {
  const isBetween = (value: number, a: number, b: number): boolean =>
    value >= Math.min(a, b) && value <= Math.max(a, b);
  return isBetween(x, from.x, to.x) && isBetween(y, from.y, to.y);
}

/** Where rectangles overlap, the first room has the cell. */
export function roomOfCell(world: MazeWorld, cell: number): Room | undefined {
  const point = pointOf(world, cell);
  return cell < 0 ? undefined : world.maze.rooms.find((room) => contains(room, point));
}

/** The room that the active shield is in. */
export function currentRoom(world: MazeWorld): Room | undefined {
  return roomOfCell(world, world.Position.cell[activeShield(world)]);
}

/** The places in `maze.words` of the words that lie in a room. */
export function wordsOfRoom({ words }: Maze, room: Room): number[] {
  return [...words.keys()].filter((index) => wordCells(words[index]).every((cell) => contains(room, cell)));
}

/** True for a maze that is a single room, which holds all its words. */
export function isOneRoom(maze: Maze): boolean {
  return maze.rooms.length === 1 && wordsOfRoom(maze, maze.rooms[0]).length === maze.words.length;
}

/** For each of a room's words, or each mask that it began with where the exit needs those: whether it has been had. */
function goalsOf(world: MazeWorld, room: Room): boolean[] {
  const { maze } = world;
  if (world.ruleSet.exitNeeds === 'words')
    return wordsOfRoom(maze, room).map((word) => isSolved(world, word));
  return [...maze.grid.join('')].flatMap((glyph, cell) =>
    kindOf(glyph)?.mask && roomOfCell(world, cell) === room ? [!world.Mask.present[world.grid[cell]]] : [],
  );
}

export function hasGoalLeft(world: MazeWorld, room: Room): boolean {
  return goalsOf(world, room).includes(false);
}

/** A room that is only a way through has no goal, and is never done. */
export function isRoomDone(world: MazeWorld, room: Room): boolean {
  const goals = goalsOf(world, room);
  return goals.length > 0 && !goals.includes(false);
}

/** The cell in which an event changes a puzzle. Walking and taking a map piece change none. */
export function disturbedCell(world: MazeWorld, event: MazeEvent): number | null {
  if (event.type !== 'moved' && event.type !== 'removed' && event.type !== 'flipped') return null;
  const isGate = event.type === 'removed' && event.cause === 'dissolved';
  return isGate || world.Shield.number[event.entity] || world.MapPiece.quarter[event.entity]
    ? null
    : event.cell;
}

/** How many of `moves` were played before the first that disturbed a room, or null if none has. */
export function movesBeforeDisturbing(maze: Maze, moves: string, room: Room): number | null {
  const world = createMazeWorld(maze);
  const isInRoom = (event: MazeEvent): boolean =>
    roomOfCell(world, disturbedCell(world, event) ?? -1) === room;
  const index = [...moves].findIndex((move) =>
    withEvents(world, () => play(world, move as Move)).some(isInRoom),
  );
  return index < 0 ? null : index;
}
