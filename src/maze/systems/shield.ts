import { flip, isOpen, moveTo, remove, reportMove, toggleWalls } from '../board';
import { across, axisOf, DOWN, LEFT, RIGHT, UP, type Direction } from '../directions';
import { countMove, setCounter, writeWalk } from '../journal';
import { holdsLetter, release, wakeAround } from '../queue';
import { activeShield, isExitOpen } from '../status';
import { FLOOR, MAP_QUARTERS, MASKS_COLLECTED, OFF_GRID, STATUS, WON, type MazeWorld } from '../world';
import { slideOn } from './slide';

const LANDING_ORDER: readonly Direction[] = [RIGHT, UP, LEFT, DOWN];

/** What a step did. A `WALKED` one was over bare floor and woke nothing, so only the shield has moved. */
export const REFUSED = 0;
export const WALKED = 1;
export const ACTED = 2;
export const LEFT_MAZE = 3;
export type StepResult = typeof REFUSED | typeof WALKED | typeof ACTED | typeof LEFT_MAZE;

/** Steps the active shield, counts the move and queues what that sets going. A refused step changes nothing. */
export function shieldSystem(world: MazeWorld, direction: Direction): StepResult {
  const shield = activeShield(world);
  const from = world.Position.cell[shield];
  const to = from + world.offsets[direction];
  if (world.grid[to] !== FLOOR || holdsLetter(world, from)) return act(world, shield, from, direction);
  if (world.events !== null) reportMove(world, shield, to, direction, 'step');
  writeWalk(world, shield, from, to, 1);
  return WALKED;
}

function act(world: MazeWorld, shield: number, from: number, direction: Direction): StepResult {
  const to = from + world.offsets[direction];
  const target = world.grid[to];

  if (isOpen(world, to, direction)) {
    moveTo(world, shield, to, direction, 'step');
  } else if (world.Wall.present[target] !== 0) {
    return REFUSED;
  } else if (world.Exit.present[target] !== 0) {
    return leave(world, shield, target, direction);
  } else if (world.Teleport.present[target] !== 0) {
    const landing = landingCell(world, target);
    if (landing === OFF_GRID) return REFUSED;
    moveTo(world, shield, landing, direction, 'teleport');
  } else if (collect(world, target) || push(world, target, direction)) {
    moveTo(world, shield, to, direction, 'step');
  } else {
    return REFUSED;
  }
  if (holdsLetter(world, from)) wakeAround(world, from, across(axisOf(direction)));
  countMove(world);
  return ACTED;
}

/** Where a shield that steps into `teleport` lands, or `OFF_GRID` if it would be refused. */
export function landingCell(world: MazeWorld, teleport: number): number {
  const [first, second] = world.teleports;
  const otherCell = world.Position.cell[teleport === first ? second : first];
  if (otherCell === OFF_GRID) return OFF_GRID;
  for (const direction of LANDING_ORDER) {
    const cell = otherCell + world.offsets[direction];
    if (world.grid[cell] === FLOOR) return cell;
  }
  return OFF_GRID;
}

function leave(world: MazeWorld, shield: number, exit: number, direction: Direction): StepResult {
  if (!isExitOpen(world)) return REFUSED;
  const cell = world.Position.cell[exit];
  remove(world, exit, 'entered');
  moveTo(world, shield, cell, direction, 'step');
  setCounter(world, STATUS, WON);
  countMove(world);
  return LEFT_MAZE;
}

function collect(world: MazeWorld, item: number): boolean {
  const { counters } = world;
  if (world.Mask.present[item] !== 0) {
    remove(world, item, 'collected');
    setCounter(world, MASKS_COLLECTED, counters[MASKS_COLLECTED] + 1);
  } else if (world.MapPiece.quarter[item] !== 0) {
    remove(world, item, 'collected');
    setCounter(world, MAP_QUARTERS, counters[MAP_QUARTERS] | world.MapPiece.quarter[item]);
  } else if (world.WallSwitch.present[item] !== 0) {
    remove(world, item, 'collected');
    toggleWalls(world);
  } else {
    return false;
  }
  return true;
}

function push(world: MazeWorld, letter: number, direction: Direction): boolean {
  const axis = axisOf(direction);
  const beyond = world.Position.cell[letter] + world.offsets[direction];
  if ((world.Pushable.axes[letter] & axis) !== 0 && isOpen(world, beyond, direction)) {
    moveTo(world, letter, beyond, direction, 'push');
    flip(world, letter, axis, true);
    release(world, letter);
    return true;
  }
  if ((world.HardPush.axes[letter] & axis) !== 0 && world.grid[beyond] === FLOOR) {
    moveTo(world, letter, beyond, direction, 'push');
    slideOn(world, letter, direction);
    return true;
  }
  return false;
}
