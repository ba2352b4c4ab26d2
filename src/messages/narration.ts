import { axisOf, DIRECTION_NAMES, HORIZONTAL } from '../maze/directions';
import type { MazeEvent } from '../maze/events';
import { isMeeting, type Maze } from '../maze/maze';
import { kindOf } from '../maze/objects';
import type { Turn } from '../maze/turns';
import { theObject, withCapital } from './describe';
import { listOf, t } from './translate';

type Moved = Extract<MazeEvent, { type: 'moved' }>;

function motionPhrases(moves: readonly Moved[]): string[] {
  return [...new Set(moves.map(({ motion }) => motion))].flatMap((motion) => {
    if (motion === 'push') return [];
    const ofKind = moves.filter((move) => move.motion === motion);
    return t(`deed.${motion}`, { direction: DIRECTION_NAMES[ofKind[0].direction], count: ofKind.length });
  });
}

function deedPhrase(event: MazeEvent, actor: number, { rules }: Maze): string | null {
  switch (event.type) {
    case 'moved':
      return event.motion === 'push' ? t('deed.push', { object: theObject(event.glyph, rules) }) : null;
    case 'flipped':
      return t('deed.flip', { glyph: event.glyph, into: event.into });
    case 'exploded':
      return t('deed.setOff', { object: theObject(event.glyph, rules) });
    case 'removed':
      return event.cause === 'dissolved' || event.entity === actor
        ? null
        : t(`deed.${event.cause}`, { object: theObject(event.glyph, rules) });
    case 'wallsToggled':
      return t('deed.toggleWalls', { visible: event.visible });
    case 'blocked':
      return t('deed.blocked');
    case 'refused':
      return event.direction
        ? t('deed.refusedStep', { direction: DIRECTION_NAMES[event.direction] })
        : t('deed.refusedSwitch');
    default:
      return null;
  }
}

type WordMarker = (spelling: string) => string;

function mazeSentence(event: MazeEvent, maze: Maze, markWord: WordMarker): string | null {
  if (event.type === 'solved') {
    const word = maze.words[event.word];
    const values = { word: markWord(word.spelling), opens: word.opens.length > 0 };
    return t(isMeeting(word) ? 'narration.met' : 'narration.spelt', values);
  }
  if (event.type === 'exitOpened') return t('narration.exitOpened');
  if (event.type !== 'activated') return null;
  return withCapital(t('narration.activated', { shield: theObject(String(event.shield), maze.rules) }));
}

/** One turn in a sentence: "The fish falls 3 cells and sets off the H-bomb." `markWord` can mark the language of a spelt word. */
export function narrate({ actor, events }: Turn, maze: Maze, markWord: WordMarker = String): string {
  const aftermath = events.flatMap((event) => mazeSentence(event, maze, markWord) ?? []);
  if (!actor) return aftermath.join(' ');
  const moves = events.filter(
    (event): event is Moved => event.type === 'moved' && event.entity === actor.entity,
  );
  const bomb = events.find((event) => event.type === 'exploded')?.entity;
  const deeds = events.flatMap((event) => {
    // The bomb itself is among what the blast removes, and has been named already.
    const isBomb = event.type === 'removed' && event.entity === bomb;
    return (!isBomb && deedPhrase(event, actor.entity, maze)) || [];
  });
  const sentence = t('narration.turn', {
    actor: theObject(actor.glyph, maze.rules),
    deeds: listOf(new Set([...motionPhrases(moves), ...deeds])),
  });
  return [withCapital(sentence), ...aftermath].join(' ');
}

function precedenceRule({ actor, events }: Turn): string {
  const { gravitates } = kindOf(actor!.glyph)!;
  if (gravitates) {
    const isBlast = events.some(({ type }) => type === 'exploded');
    return t(isBlast ? 'narration.afterBlast' : 'narration.behindLetter', {
      direction: DIRECTION_NAMES[gravitates],
      order: axisOf(gravitates) === HORIZONTAL ? 'sideways' : 'upright',
    });
  }
  const { direction } = events.findLast((event): event is Moved => event.type === 'moved')!;
  return axisOf(direction) === HORIZONTAL
    ? t('narration.afterSidewaysStep', { order: 'upright' })
    : t('narration.afterUprightStep', { order: 'sideways' });
}

/** Which letters a turn set going and, if there are several, why they go in that order. */
export function narrateWaking(turn: Turn, maze: Maze): string {
  const woken = new Map(
    turn.events.flatMap((event) => (event.type === 'woken' ? [[event.entity, event.glyph]] : [])),
  );
  const names = [...woken.values()].map((glyph) => theObject(glyph, maze.rules));
  if (names.length === 0) return '';
  const objects = names.reduce((first, next) => t('narration.then', { first, next }));
  const frees = t('narration.frees', { objects });
  return names.length > 1 ? `${frees} ${precedenceRule(turn)}` : frees;
}
