import { flip, isOpen, moveTo, remove, toggleWalls } from '../board';
import { across, axisOf, DOWN, LEFT, RIGHT, UP, type Direction } from '../directions';
import { setCounter } from '../journal';
import { release, wakeAround } from '../queue';
import { activeShield, isExitOpen } from '../status';
import { FLOOR, MAP_QUARTERS, MASKS_COLLECTED, OFF_GRID, STATUS, WON, type MazeWorld } from '../world';
import { slideOn } from './slide';

const LANDING_ORDER: readonly Direction[] = [RIGHT, UP, LEFT, DOWN];

/** Steps the active shield, and queues what that sets going. Returns false, changing nothing, if refused. */
export function shieldSystem(world: MazeWorld, direction: Direction): boolean {
  const shield = activeShield(world);
  const from = world.Position.cell[shield];
  const to = from + world.offsets[direction];
  const target = world.grid[to];

  if (isOpen(world, to, direction)) {
    moveTo(world, shield, to, direction, 'step');
  } else if (world.Wall.present[target] !== 0) {
    return false;
  } else if (world.Exit.present[target] !== 0) {
    return leave(world, shield, target, direction);
  } else if (world.Teleport.present[target] !== 0) {
    const landing = landingCell(world, target);
    if (landing === OFF_GRID) return false;
    moveTo(world, shield, landing, direction, 'teleport');
  } else if (collect(world, target) || push(world, target, direction)) {
    moveTo(world, shield, to, direction, 'step');
  } else {
    return false;
  }
  wakeAround(world, from, across(axisOf(direction)));
  return true;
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

function leave(world: MazeWorld, shield: number, exit: number, direction: Direction): boolean {
  if (!isExitOpen(world)) return false;
  const cell = world.Position.cell[exit];
  remove(world, exit, 'entered');
  moveTo(world, shield, cell, direction, 'step');
  setCounter(world, STATUS, WON);
  return true;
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
