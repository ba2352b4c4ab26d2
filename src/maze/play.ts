import { subject } from './board';
import type { Direction } from './directions';
import type { MazeEvent } from './events';
import { countMove, mark } from './journal';
import { loadWorld } from './load';
import type { Maze } from './maze';
import { directionAt, directionOf, type Move } from './moves';
import { activeShield, isExitOpen } from './status';
import { cascadeSystem } from './systems/cascade';
import { limitSystem, outcomeSystem, switchSystem } from './systems/outcome';
import { LEFT_MAZE, REFUSED, shieldSystem, WALKED } from './systems/shield';
import { supportSystem } from './systems/support';
import { wordSystem } from './systems/words';
import { PLAYING, STATUS, type MazeWorld } from './world';

// The systems run in this order: shield, cascade (slide, gravity, explosion), support, words, outcome.

function comeToRest(world: MazeWorld, restMark: number | null): void {
  let since = restMark;
  do {
    // Each search releases all that is loose, so the next need look only at what has changed since.
    while (supportSystem(world, since)) {
      since = mark(world);
      cascadeSystem(world);
    }
    since = mark(world);
  } while (wordSystem(world));
}

/** Runs `action`, and returns what it made happen. */
export function withEvents(world: MazeWorld, action: () => void): MazeEvent[] {
  const events: MazeEvent[] = [];
  const wasOpen = isExitOpen(world);
  world.events = events;
  action();
  world.events = null;
  if (!wasOpen && isExitOpen(world)) events.push({ type: 'exitOpened' });
  return events;
}

/** Lets a freshly loaded maze come to rest. The opening fall cannot be undone. */
export function openMaze(world: MazeWorld): void {
  if (world.ruleSet.settles) comeToRest(world, null);
  outcomeSystem(world);
  world.journalLength = 0;
}

/** A world that is ready for its first move. */
export function createMazeWorld(maze: Maze): MazeWorld {
  const world = loadWorld(maze);
  openMaze(world);
  return world;
}

function refuse(world: MazeWorld, direction: Direction | null): false {
  world.events?.push({ type: 'refused', ...subject(world, activeShield(world)), direction });
  return false;
}

/** Runs the systems that follow the shield's. */
function resolve(world: MazeWorld, before: number): void {
  if (world.queueTail !== 0) cascadeSystem(world);
  if (world.ruleSet.settles) comeToRest(world, before);
  outcomeSystem(world);
}

/** Plays a step to its end. Returns false if it was refused or the game is over. */
export function step(world: MazeWorld, direction: Direction): boolean {
  if (world.counters[STATUS] !== PLAYING) return false;
  const before = mark(world);
  const result = shieldSystem(world, direction);
  // Walking can do no more than use the last move, or complete a word that wants a shield.
  if (result === WALKED && !world.hasMeetings) limitSystem(world);
  else if (result === REFUSED) return refuse(world, direction);
  else if (result !== LEFT_MAZE) resolve(world, before);
  return true;
}

export function switchShields(world: MazeWorld): boolean {
  if (world.counters[STATUS] !== PLAYING) return false;
  if (!switchSystem(world)) return refuse(world, null);
  countMove(world);
  limitSystem(world);
  return true;
}

export function play(world: MazeWorld, move: Move): boolean {
  return move === 's' ? switchShields(world) : step(world, directionOf(move));
}

/** Plays a list of `lrud` and `s`. Refused moves, and moves after the end, change nothing. */
export function playAll(world: MazeWorld, moves: string): void {
  for (let index = 0; index < moves.length; index++) {
    const direction = directionAt(moves, index);
    if (direction === 0) switchShields(world);
    else step(world, direction);
  }
}
