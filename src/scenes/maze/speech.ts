import { glyphOf } from '../../maze/board';
import { DIRECTION_NAMES, DIRECTIONS } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import type { Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { activeShield, cellOf, isExitOpen, pointOf } from '../../maze/status';
import { turnsOf } from '../../maze/turns';
import { WALLS_HIDDEN, type MazeWorld } from '../../maze/world';
import { behaviourOf, capitalNameOf, nameOf } from '../../messages/describe';
import { narrate } from '../../messages/narration';
import { t } from '../../messages/translate';
import type { Shown } from '../board/shown';
import { isSingleRoom } from './single-room';

// What a screen reader hears in the maze. It tells what the picture shows, and no more.

const MOST_TURNS_SPOKEN = 4;
/** A move with more events than this is only summed up. */
const MOST_EVENTS_SPOKEN = 2000;

/** The glyph that a sighted player would see: in the dark, a wall looks like floor. */
export function seenGlyph(world: MazeWorld, cell: number): string {
  const glyph = glyphOf(world, world.grid[cell]);
  return kindOf(glyph)?.wall && world.counters[WALLS_HIDDEN] ? '.' : glyph;
}

/** "At 4, 2. Open: left, down. Right: letter a." */
export function surroundings(world: MazeWorld): string {
  const cell = world.Position.cell[activeShield(world)];
  if (cell < 0) return '';
  const { x, y } = pointOf(world, cell);
  const sides = DIRECTIONS.map((direction) => ({
    way: DIRECTION_NAMES[direction],
    glyph: seenGlyph(world, cell + world.offsets[direction]),
  }));
  const open = world.counters[WALLS_HIDDEN]
    ? []
    : sides.filter(({ glyph }) => !kindOf(glyph)).map(({ way }) => t('play.way', { way }));
  const objects = sides
    .filter(({ glyph }) => kindOf(glyph) && !kindOf(glyph)!.wall)
    .map(({ way, glyph }) => t('play.speech.beside', { way, name: nameOf(glyph, world.maze.rules) }));
  return [
    t('play.speech.at', { x, y }),
    ...(open.length > 0 ? [t('play.speech.open', { ways: open.join(', ') })] : []),
    ...objects,
  ].join(' ');
}

export function moveSpeech(events: readonly MazeEvent[], world: MazeWorld): string {
  // A plain step needs no words of its own.
  if (events.length === 1 && events[0].type === 'moved' && events[0].motion === 'step')
    return surroundings(world);
  if (events.length > MOST_EVENTS_SPOKEN) return `${t('play.speech.cascade')} ${surroundings(world)}`;
  const byActor = new Map<number | undefined, ReturnType<typeof turnsOf>[number]>();
  for (const { actor, events: own } of turnsOf(events)) {
    if (!byActor.has(actor?.entity)) byActor.set(actor?.entity, { actor, events: [] });
    byActor.get(actor?.entity)!.events.push(...own);
  }
  const turns = [...byActor.values()];
  const matters = ({ actor, events: own }: (typeof turns)[number], index: number): boolean =>
    index < MOST_TURNS_SPOKEN ||
    !actor ||
    own.some((event) => event.type === 'removed' && event.cause !== 'usedUp');
  const spoken = turns.filter(matters);
  const rest =
    turns.length > spoken.length ? [t('play.speech.more', { letters: turns.length - spoken.length })] : [];
  return [...spoken.map((turn) => narrate(turn, world.maze)), ...rest, surroundings(world)].join(' ');
}

/** A cell with its behaviour, and where it lies from the shield. */
export function cellSpeech(world: MazeWorld, shown: Shown, point: Point, shield: Point): string {
  const cell = cellOf(world, point);
  const glyph = seenGlyph(world, cell);
  const kind = kindOf(glyph);
  const offset = (cells: number, before: string, after: string): string =>
    t('play.look.offset', {
      cells: Math.abs(cells),
      way: t('play.way', { way: cells < 0 ? before : after }),
    });
  const away = [
    point.x !== shield.x && offset(point.x - shield.x, 'left', 'right'),
    point.y !== shield.y && offset(point.y - shield.y, 'up', 'down'),
  ].filter(Boolean);
  const mark = shown.markAt(cell);
  return [
    t(away.length > 0 ? 'play.look.cellAway' : 'play.look.cell', {
      name: capitalNameOf(glyph, world.maze.rules),
      ...point,
      away: away.join(', '),
    }),
    kind?.exit && t(isExitOpen(world) ? 'play.look.open' : 'play.look.shut'),
    kind?.filter && shown.isGate(cell) && t('play.look.gate'),
    !kind?.wall && behaviourIn(world, glyph),
    mark && mark !== 'solved' && t(`play.look.${mark}`),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A single room shows no limit on moves, so a mask's extra ones are not worth a word there. */
export function behaviourIn({ maze, ruleSet }: MazeWorld, glyph: string): string {
  const isProp = kindOf(glyph)?.mask && ruleSet.exitNeeds !== 'masks' && isSingleRoom(maze);
  return isProp ? t('behaviour.propMask') : behaviourOf(glyph, maze.rules);
}
