import { glyphOf } from '../../maze/board';
import { axisOf } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import { isSolved } from '../../maze/status';
import { FLOOR, type MazeWorld } from '../../maze/world';
import { isOwnBlank } from '../blanks';
import { codeOf } from '../layout';

/** What an object can do in a move. Lessons are written with these, and turns of thought are found in them. */
export const VERBS = [
  'pushed',
  'moves',
  'falls',
  'slides',
  'enters',
  'rests',
  'leaves blank',
  'flips by push',
  'flips by hit',
  'flips',
  'explodes',
  'detonates',
  'blasted',
  'crushed',
  'collected',
  'uses field',
  'teleports',
  'stops',
  'holds',
  'beats',
] as const;
export type Verb = (typeof VERBS)[number];

export interface Happening {
  verb: Verb;
  entity: number;
  glyph: string;
  cell: number;
  direction: number;
  /** The letter that it stops, holds or beats. Otherwise `FLOOR`. */
  other: number;
}

type Subject = Pick<Happening, 'entity' | 'glyph' | 'cell'>;
type Note = (verb: Verb, subject: Subject, direction?: number, other?: number) => void;
type Moved = Extract<MazeEvent, { type: 'moved' }>;

const MOTION_VERBS = { push: 'pushed', gravity: 'falls', slide: 'slides', teleport: 'teleports' } as const;

function noteMotion(world: MazeWorld, events: readonly MazeEvent[], index: number, note: Note): void {
  const event = events[index] as Moved;
  const { entity, glyph, direction, motion } = event;
  const isSame = (other: MazeEvent): boolean => other.type === 'moved' && other.entity === entity;
  const arrived = { entity, glyph, cell: event.to };
  const previous = index > 0 ? events[index - 1] : null;
  note('moves', event, direction);
  note('enters', arrived, direction);
  if (motion !== 'step') note(MOTION_VERBS[motion], event, direction);
  if (previous?.type === 'removed' && previous.cause === 'usedUp') note('uses field', arrived, direction);
  if (events.findIndex(isSame) === index && isOwnBlank(world, event.cell, codeOf(glyph))) {
    note('leaves blank', event, direction);
  }

  const next = events.find((other, at) => at > index && isSame(other)) as Moved | undefined;
  if (!next && world.Position.cell[entity] === event.to) {
    note('rests', { entity, glyph: glyphOf(world, entity), cell: event.to }, direction);
  }
  const isSliding =
    motion === 'slide' || (motion === 'push' && world.HardPush.axes[entity] & axisOf(direction));
  if ((!isSliding && motion !== 'gravity') || next?.direction === direction) return;
  const cell = event.to + world.offsets[direction];
  const stopper = world.grid[cell];
  if (stopper !== FLOOR)
    note('stops', { entity: stopper, glyph: glyphOf(world, stopper), cell }, direction, entity);
}

function noteSupports(world: MazeWorld, events: readonly MazeEvent[], note: Note): void {
  for (const letter of world.gravitators) {
    if (world.Position.cell[letter] < 0) continue;
    const direction = world.Gravitates.direction[letter];
    const cell = world.Position.cell[letter] + world.offsets[direction];
    const entity = world.grid[cell];
    if (
      events.some((event) => event.type === 'moved' && (event.entity === letter || event.entity === entity))
    ) {
      note('holds', { entity, glyph: glyphOf(world, entity), cell }, direction, letter);
    }
  }
}

/** What happened in a move, given its events and the world after it. */
export function happeningsOf(world: MazeWorld, events: readonly MazeEvent[]): Happening[] {
  const happenings: Happening[] = [];
  const note: Note = (verb, { entity, glyph, cell }, direction = 0, other = FLOOR) => {
    happenings.push({ verb, entity, glyph, cell, direction, other });
  };
  events.forEach((event, index) => {
    if (event.type === 'moved') {
      noteMotion(world, events, index, note);
    } else if (event.type === 'flipped') {
      note('flips', event);
      note(event.pushed ? 'flips by push' : 'flips by hit', event);
    } else if (event.type === 'exploded') {
      note('explodes', event);
      note('detonates', { ...event, entity: event.detonator, glyph: glyphOf(world, event.detonator) });
    } else if (event.type === 'removed') {
      const { cause } = event;
      if (cause === 'blasted' || cause === 'crushed' || cause === 'collected') note(cause, event);
    } else if (event.type === 'woken') {
      for (const rival of events.slice(index + 1)) {
        if (rival.type !== 'woken') break;
        if (rival.by === event.by)
          note('beats', event, world.Gravitates.direction[event.entity], rival.entity);
      }
    }
  });
  noteSupports(world, events, note);
  return happenings;
}

/** True if the move solved one word while another is still to do. */
export function solvesBefore(
  world: MazeWorld,
  events: readonly MazeEvent[],
  first: number,
  second: number,
): boolean {
  return events.some((event) => event.type === 'solved' && event.word === first) && !isSolved(world, second);
}
