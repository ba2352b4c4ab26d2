import { BOTH_AXES, HORIZONTAL, axisOf } from '../maze/directions';
import type { MazeEvent } from '../maze/events';
import type { Maze } from '../maze/maze';
import type { Move } from '../maze/moves';
import { isLetter, kindOf, type ObjectKind } from '../maze/objects';
import { createMazeWorld, play, withEvents } from '../maze/play';

/** What a player has to learn, in the order in which the rooms teach it. */
export const BEHAVIOURS = [
  'push',
  'slide',
  'skid',
  'fall',
  'fallAndSlide',
  'run',
  'runAndSlide',
  'mirror',
  'twist',
  'hit',
  'field',
  'gate',
  'teleport',
  'prop',
  'lightSwitch',
  'blast',
  'shields',
  'precedence',
] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

/** The behaviour that a letter shares with its family. */
export function behaviourOfLetter({
  explodes,
  gravitates,
  hardPush,
  pushable,
  flips,
}: ObjectKind): Behaviour {
  if (explodes) return 'blast';
  if (gravitates && axisOf(gravitates) === HORIZONTAL) return hardPush ? 'runAndSlide' : 'run';
  if (gravitates) return hardPush ? 'fallAndSlide' : 'fall';
  if (hardPush) return pushable ? 'skid' : 'slide';
  if (flips) return pushable === BOTH_AXES ? 'mirror' : 'twist';
  return 'push';
}

function shownBy(event: MazeEvent, next: MazeEvent | undefined): Behaviour | false {
  switch (event.type) {
    case 'moved': {
      const kind = kindOf(event.glyph)!;
      return isLetter(kind) ? behaviourOfLetter(kind) : event.motion === 'teleport' && 'teleport';
    }
    case 'flipped':
      return !event.pushed && 'hit';
    case 'exploded':
      return 'blast';
    case 'removed': {
      const { mask, mapPiece } = kindOf(event.glyph)!;
      if (event.cause === 'collected') return Boolean(mask ?? mapPiece) && 'prop';
      return event.cause === 'usedUp' ? 'field' : event.cause === 'dissolved' && 'gate';
    }
    case 'wallsToggled':
      return 'lightSwitch';
    case 'activated':
      return 'shields';
    case 'woken':
      return next?.type === 'woken' && next.by === event.by && 'precedence';
    default:
      return false;
  }
}

export function behavioursIn(events: readonly MazeEvent[]): Behaviour[] {
  const shown = new Set(events.map((event, index) => shownBy(event, events[index + 1])));
  return BEHAVIOURS.filter((behaviour) => shown.has(behaviour));
}

/** The events of each move of a maze's solution. */
export function eventsOfSolution(maze: Maze): MazeEvent[][] {
  const world = createMazeWorld(maze);
  return [...maze.solution].map((move) => withEvents(world, () => play(world, move as Move)));
}

/** What acts in a maze's solution. A letter that only stands on its blank does not count. */
export function behavioursOf(maze: Maze): Behaviour[] {
  const shown = eventsOfSolution(maze).flatMap(behavioursIn);
  return BEHAVIOURS.filter((behaviour) => shown.includes(behaviour));
}
