import { subject } from './board';
import type { Direction } from './directions';
import type { MazeEvent } from './events';
import { mark, setCounter } from './journal';
import { loadWorld } from './load';
import type { Maze } from './maze';
import { directionOf, type Move } from './moves';
import { activeShield, isExitOpen } from './status';
import { cascadeSystem } from './systems/cascade';
import { outcomeSystem, switchSystem } from './systems/outcome';
import { shieldSystem } from './systems/shield';
import { supportSystem } from './systems/support';
import { wordSystem } from './systems/words';
import { MOVES_USED, PLAYING, STATUS, type MazeWorld } from './world';

// The systems run in this order: shield, cascade (slide, gravity, explosion), support, words, outcome.

/** What a step over bare floor adds to the journal: three writes of two numbers each. */
const PLAIN_STEP_JOURNAL = 6;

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

function countMove(world: MazeWorld): true {
  setCounter(world, MOVES_USED, world.counters[MOVES_USED] + 1);
  if (world.counters[STATUS] === PLAYING) outcomeSystem(world);
  return true;
}

/** Plays a step to its end. Returns false if it was refused or the game is over. */
export function step(world: MazeWorld, direction: Direction): boolean {
  if (world.counters[STATUS] !== PLAYING) return false;
  const before = mark(world);
  if (!shieldSystem(world, direction)) return refuse(world, direction);
  if (world.counters[STATUS] === PLAYING) {
    if (world.queueTail !== 0) cascadeSystem(world);
    if (world.ruleSet.settles) {
      // A step that moved nothing else has left no letter unsupported, so that search can be skipped.
      const isPlainStep = mark(world) - before === PLAIN_STEP_JOURNAL;
      if (!isPlainStep || wordSystem(world)) comeToRest(world, before);
    }
  }
  return countMove(world);
}

export function switchShields(world: MazeWorld): boolean {
  if (world.counters[STATUS] !== PLAYING) return false;
  return switchSystem(world) ? countMove(world) : refuse(world, null);
}

export function play(world: MazeWorld, move: Move): boolean {
  return move === 's' ? switchShields(world) : step(world, directionOf(move));
}

/** Plays a list of `lrud` and `s`. Refused moves, and moves after the end, change nothing. */
export function playAll(world: MazeWorld, moves: string): void {
  for (let index = 0; index < moves.length; index++) play(world, moves[index] as Move);
}
