import { capitalised, counted, gravityVerb, nameOf } from './describe';
import { axisOf, DIRECTION_NAMES, HORIZONTAL } from './directions';
import type { MazeEvent } from './events';
import { isMeeting, type Maze } from './maze';
import { kindOf } from './objects';
import type { Turn } from './turns';

type Moved = Extract<MazeEvent, { type: 'moved' }>;

const LIST = new Intl.ListFormat('en-GB');
const TAKING = {
  collected: 'collects',
  usedUp: 'uses up',
  crushed: 'destroys',
  entered: 'reaches',
  blasted: 'destroys',
};

function the(glyph: string, maze: Maze): string {
  return `the ${nameOf(glyph, maze.rules)}`;
}

function motionPhrase(moves: readonly Moved[]): string[] {
  return [...new Set(moves.map(({ motion }) => motion))].map((motion) => {
    const ofKind = moves.filter((move) => move.motion === motion);
    const { direction } = ofKind[0];
    if (motion === 'teleport') return 'teleports';
    if (motion === 'step') return `steps ${DIRECTION_NAMES[direction]}`;
    const verb = motion === 'slide' ? `slides ${DIRECTION_NAMES[direction]}` : gravityVerb(direction);
    return `${verb} ${counted(ofKind.length, 'cell')}`;
  });
}

function deedPhrase(event: MazeEvent, actor: number, maze: Maze): string | null {
  switch (event.type) {
    case 'moved':
      return event.motion === 'push' ? `pushes ${the(event.glyph, maze)}` : null;
    case 'flipped':
      return `flips the ${event.glyph} into ${event.into}`;
    case 'exploded':
      return `sets off ${the(event.glyph, maze)}`;
    case 'removed':
      return event.cause === 'dissolved' || event.entity === actor
        ? null
        : `${TAKING[event.cause]} ${the(event.glyph, maze)}`;
    case 'wallsToggled':
      return event.visible ? 'shows the walls' : 'hides the walls';
    case 'blocked':
      return 'has its turn, but its way is blocked';
    case 'refused':
      return event.direction ? `cannot go ${DIRECTION_NAMES[event.direction]}` : 'is the only shield';
    default:
      return null;
  }
}

function mazeSentence(event: MazeEvent, maze: Maze): string | null {
  if (event.type === 'solved') {
    const word = maze.words[event.word];
    const deed = isMeeting(word) ? 'The shields have met' : `The word “${word.spelling}” is spelt`;
    return word.opens.length > 0 ? `${deed}, and a gate opens.` : `${deed}.`;
  }
  if (event.type === 'exitOpened') return 'The exit is open.';
  return event.type === 'activated' ? `${capitalised(the(String(event.shield), maze))} is active.` : null;
}

/** One turn in a sentence: "The fish falls 3 cells and sets off the H-bomb." */
export function narrate({ actor, events }: Turn, maze: Maze): string {
  if (!actor) return events.flatMap((event) => mazeSentence(event, maze) ?? []).join(' ');
  const moves = events.filter(
    (event): event is Moved => event.type === 'moved' && event.entity === actor.entity,
  );
  const own = moves.filter(({ motion }) => motion !== 'push');
  const blast = events.findIndex(({ type }) => type === 'exploded');
  const deeds = events.flatMap((event, index) => {
    // The bomb itself is among what the blast removes, and has been named already.
    const isBomb =
      blast >= 0 &&
      index > blast &&
      event.type === 'removed' &&
      event.entity === (events[blast] as Moved).entity;
    return (!isBomb && deedPhrase(event, actor.entity, maze)) || [];
  });
  const sentence = `${capitalised(the(actor.glyph, maze))} ${LIST.format(new Set([...motionPhrase(own), ...deeds]))}.`;
  return [sentence, ...events.flatMap((event) => mazeSentence(event, maze) ?? [])].join(' ');
}

function precedenceRule({ actor, events }: Turn): string {
  const kind = kindOf(actor!.glyph)!;
  const upright = 'what is above goes first, then below, right and left';
  const sideways = 'what is to the right goes first, then left, above and below';
  if (kind.gravitates) {
    const cause = events.some(({ type }) => type === 'exploded') ? 'After a blast set off by' : 'Behind';
    return `${cause} a letter that ${gravityVerb(kind.gravitates)}, ${axisOf(kind.gravitates) === HORIZONTAL ? sideways : upright}.`;
  }
  const { direction } = events.findLast((event): event is Moved => event.type === 'moved')!;
  return axisOf(direction) === HORIZONTAL
    ? `After a sideways step, ${upright}.`
    : `After a step up or down, ${sideways}.`;
}

/** Which letters a turn set going and, if there are several, why they go in that order. */
export function narrateWaking(turn: Turn, maze: Maze): string {
  const woken = new Map(
    turn.events.flatMap((event) => (event.type === 'woken' ? [[event.entity, event.glyph]] : [])),
  );
  const names = [...woken.values()].map((glyph) => the(glyph, maze));
  if (names.length === 0) return '';
  return `That frees ${names.join(', then ')}.${names.length > 1 ? ` ${precedenceRule(turn)}` : ''}`;
}
