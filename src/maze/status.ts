import { glyphOf } from './board';
import type { Point, ShieldNumber } from './maze';
import {
  ACTIVE_SHIELD,
  FLOOR,
  MASKS_COLLECTED,
  MOVES_USED,
  OFF_GRID,
  SOLVED,
  STATUS,
  WALLS_HIDDEN,
  WORDS_SOLVED,
  type MazeWorld,
} from './world';

const STATUS_NAMES = ['playing', 'won', 'lost'] as const;
export type Status = (typeof STATUS_NAMES)[number];

/** The fields of `xorgramana verify --json`. */
export interface MazeReport {
  status: Status;
  moves: number;
  movesLeft: number;
  active: ShieldNumber | null;
  masks: number;
  words: number;
  walls: boolean;
  grid: string[];
}

export function statusOf(world: MazeWorld): Status {
  return STATUS_NAMES[world.counters[STATUS]];
}

/** The entity of the active shield. */
export function activeShield(world: MazeWorld): number {
  return world.shields[world.counters[ACTIVE_SHIELD]];
}

export function activeShieldNumber(world: MazeWorld): ShieldNumber | null {
  const shield = world.counters[ACTIVE_SHIELD] as ShieldNumber;
  return isAlive(world, shield) ? shield : null;
}

export function otherShieldNumber(world: MazeWorld): ShieldNumber {
  return world.counters[ACTIVE_SHIELD] === 1 ? 2 : 1;
}

export function isAlive(world: MazeWorld, shield: ShieldNumber): boolean {
  const entity = world.shields[shield];
  return entity !== FLOOR && world.Position.cell[entity] !== OFF_GRID;
}

export function isSolved(world: MazeWorld, word: number): boolean {
  return world.counters[SOLVED + word] !== 0;
}

export function movesLeft(world: MazeWorld): number {
  const bonus = world.counters[MASKS_COLLECTED] * world.ruleSet.movesPerMask;
  return world.maze.moves + bonus - world.counters[MOVES_USED];
}

export function isExitOpen(world: MazeWorld): boolean {
  return world.ruleSet.exitNeeds === 'masks'
    ? world.counters[MASKS_COLLECTED] === world.maskTotal
    : world.counters[WORDS_SOLVED] === world.words.length;
}

export function pointOf({ width }: { width: number }, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}

export function cellOf({ width }: { width: number }, { x, y }: Point): number {
  return y * width + x;
}

export function gridOf(world: MazeWorld): string[] {
  const glyphs = Array.from(world.grid, (entity) => glyphOf(world, entity)).join('');
  return Array.from({ length: world.height }, (_, y) => glyphs.slice(y * world.width, (y + 1) * world.width));
}

export function report(world: MazeWorld): MazeReport {
  const { counters } = world;
  return {
    status: statusOf(world),
    moves: counters[MOVES_USED],
    movesLeft: movesLeft(world),
    active: activeShieldNumber(world),
    masks: counters[MASKS_COLLECTED],
    words: counters[WORDS_SOLVED],
    walls: counters[WALLS_HIDDEN] === 0,
    grid: gridOf(world),
  };
}
