import { subject } from '../../maze/board';
import { LEFT } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import type { MazeWorld } from '../../maze/world';

type Moved = Extract<MazeEvent, { type: 'moved' }>;
type Flipped = Extract<MazeEvent, { type: 'flipped' }>;

/** When to show an event, in milliseconds from the start of its move at normal speed. */
export interface Cue {
  event: MazeEvent;
  start: number;
  duration: number;
  /** The flip that a pushed letter makes on its way. */
  flip?: Flipped;
  /** The cell that a fall or a slide begins with, and the one that it ends with. */
  setsOff?: boolean;
  lands?: boolean;
  /** Part of an undo: the board already shows the earlier position, and this only glides a thing into it. */
  isRewind?: boolean;
}

const STEP_MS = 108;
const TELEPORT_MS = 300;
const SLIDE_MS = 42;
const FLIP_MS = 170;
const BLAST_MS = 220;
const DEATH_MS = 420;
const GATE_MS = 260;
const REFUSAL_MS = 100;
const REWIND_MS = 90;
export const WORD_LETTER_MS = 95;

/** Falls gather speed with the cascade and not with each letter, so that letters in a column keep together. */
function fallDuration(start: number): number {
  return Math.max(22, 95 - Math.sqrt(start) * 2.1);
}

/**
 * Gives each event the earliest time at which it makes sense, without ever starting one before an event that the
 * rules resolved earlier. Letters that do not get in each other's way therefore move together.
 */
class Choreographer {
  readonly cues: Cue[] = [];
  /** No later event may start before this. */
  private earliest = 0;
  private end = 0;
  private readonly lastMove = new Map<number, Cue>();
  private readonly entityFree = new Map<number, number>();
  /** The latest move out of each cell. */
  private readonly leaving = new Map<number, Cue>();
  /** Things that the next mover takes or crushes. They go when it moves. */
  private taken: MazeEvent[] = [];

  constructor(private readonly wordLength: (word: number) => number) {}

  add(event: MazeEvent): void {
    switch (event.type) {
      case 'moved':
        return this.addMove(event);
      case 'flipped':
        return this.addFlip(event);
      case 'removed':
        if (event.cause === 'blasted') this.place(event, this.earliest, 0);
        else if (event.cause === 'dissolved')
          this.occupy(event.cell, this.place(event, this.earliest, GATE_MS));
        else this.taken.push(event);
        return;
      case 'exploded': {
        const cue = this.place(event, this.end, BLAST_MS);
        for (const cell of event.cells) this.occupy(cell, cue);
        return;
      }
      case 'solved':
        this.place(event, this.end, (this.wordLength(event.word) + 1) * WORD_LETTER_MS);
        this.earliest = this.end;
        return;
      case 'refused':
        return void this.place(event, this.earliest, event.direction ? REFUSAL_MS : 0);
      case 'wallsToggled':
        return void this.place(event, this.earliest, 0);
      case 'exitOpened':
      case 'activated':
        return void this.place(event, this.end, 0);
    }
  }

  private place(event: MazeEvent, notBefore: number, duration: number): Cue {
    const cue = { event, start: Math.max(this.earliest, notBefore), duration };
    this.cues.push(cue);
    this.earliest = cue.start;
    this.end = Math.max(this.end, cue.start + duration);
    if ('entity' in event && event.type !== 'removed')
      this.entityFree.set(event.entity, cue.start + duration);
    return cue;
  }

  private occupy(cell: number, cue: Cue): void {
    this.leaving.set(cell, cue);
  }

  private addMove(event: Moved): void {
    let start = Math.max(this.earliest, this.entityFree.get(event.entity) ?? 0);
    const durationAt = (time: number): number =>
      ({ step: STEP_MS, push: STEP_MS, teleport: TELEPORT_MS, slide: SLIDE_MS, gravity: fallDuration(time) })[
        event.motion
      ];
    const ahead = this.leaving.get(event.to);
    if (ahead) {
      // A follower may set off with its leader. Anything else waits for the cell to be clear.
      const follows = ahead.event.type === 'moved' && ahead.event.direction === event.direction;
      start = Math.max(start, ahead.start + ahead.duration - (follows ? durationAt(start) : 0));
    }
    for (const taken of this.taken.splice(0)) {
      this.place(taken, start, taken.type === 'removed' && taken.cause === 'crushed' ? DEATH_MS : 0);
    }
    const cue = this.place(event, start, durationAt(start));
    this.occupy(event.cell, cue);

    const before = this.lastMove.get(event.entity);
    const goesOn = before !== undefined && (before.event as Moved).motion === event.motion;
    if (goesOn) before.lands = false;
    cue.lands = event.motion === 'gravity' || event.motion === 'slide';
    cue.setsOff = cue.lands && !goesOn;
    this.lastMove.set(event.entity, cue);
  }

  private addFlip(event: Flipped): void {
    const latest = this.cues.at(-1);
    if (event.pushed && latest) latest.flip = event;
    else
      this.place(
        event,
        Math.max(latest ? latest.start + latest.duration : 0, this.entityFree.get(event.entity) ?? 0),
        FLIP_MS,
      );
  }
}

/** The cues of one move's events, in order of their start. */
export function choreograph(events: readonly MazeEvent[], wordLength: (word: number) => number): Cue[] {
  const choreographer = new Choreographer(wordLength);
  for (const event of events) choreographer.add(event);
  return choreographer.cues;
}

/** Cues that glide everything from where it `was` (cells by entity) straight to where it is. */
export function rewindCues(was: Int32Array, world: MazeWorld): Cue[] {
  const cues: Cue[] = [];
  world.Position.cell.forEach((to, entity) => {
    if (to === was[entity] || to < 0 || was[entity] < 0) return;
    const event: Moved = {
      type: 'moved',
      ...subject(world, entity),
      cell: was[entity],
      to,
      direction: LEFT,
      motion: 'step',
    };
    cues.push({ event, start: 0, duration: REWIND_MS, isRewind: true });
  });
  return cues;
}
