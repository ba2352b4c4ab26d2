import { quartersHiding } from '../../maze/blanks';
import { glyphOf } from '../../maze/board';
import { axisOf, DIRECTION_NAMES, DIRECTIONS } from '../../maze/directions';
import type { MazeEvent } from '../../maze/events';
import { isMeeting, type Point } from '../../maze/maze';
import { kindOf } from '../../maze/objects';
import { activeShield, cellOf, isExitOpen, pointOf } from '../../maze/status';
import { turnsOf } from '../../maze/turns';
import { WALLS_HIDDEN, type MazeWorld } from '../../maze/world';
import { behaviourOf, capitalNameOf, nameOf, withCapital } from '../../messages/describe';
import { narrate } from '../../messages/narration';
import { t } from '../../messages/translate';
import { markForeign, unmarked } from '../../ui/mixed-text';
import type { Shown } from '../board/shown';
import { AS_WRITTEN, type MazeTexts } from './maze-texts';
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
export function surroundings(world: MazeWorld, texts: MazeTexts = AS_WRITTEN): string {
  const cell = world.Position.cell[activeShield(world)];
  if (cell < 0) return '';
  const { x, y } = pointOf(world, cell);
  const sides = DIRECTIONS.map((direction) => ({
    way: DIRECTION_NAMES[direction],
    beside: cell + world.offsets[direction],
    glyph: seenGlyph(world, cell + world.offsets[direction]),
  }));
  const open = world.counters[WALLS_HIDDEN]
    ? []
    : sides.filter(({ glyph }) => !kindOf(glyph)).map(({ way }) => t('play.way', { way }));
  const objects = sides
    .filter(({ glyph }) => kindOf(glyph) && !kindOf(glyph)!.wall)
    .map(({ way, beside, glyph }) => {
      const openers = gateOpeners(world, beside, texts);
      return openers
        ? `${t('play.speech.beside', { way, name: t('play.gate.name') })} ${openers}`
        : t('play.speech.beside', { way, name: nameOf(glyph, world.maze.rules) });
    });
  return [
    t('play.speech.at', { x, y }),
    ...(open.length > 0 ? [t('play.speech.open', { ways: open.join(', ') })] : []),
    ...objects,
  ].join(' ');
}

export function moveSpeech(events: readonly MazeEvent[], world: MazeWorld, texts: MazeTexts): string {
  const around = surroundings(world, texts);
  // A plain step needs no words of its own.
  if (events.length === 1 && events[0].type === 'moved' && events[0].motion === 'step') return around;
  if (events.length > MOST_EVENTS_SPOKEN) return `${t('play.speech.cascade')} ${around}`;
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
  return [...spoken.map((turn) => narrate(turn, world.maze, markForeign)), ...rest, around].join(' ');
}

/** "3 left, 2 down". */
function wayBetween(from: Point, to: Point): string {
  const offset = (cells: number, before: string, after: string): string[] =>
    cells === 0
      ? []
      : [
          t('play.look.offset', {
            cells: Math.abs(cells),
            way: t('play.way', { way: cells < 0 ? before : after }),
          }),
        ];
  return [...offset(to.x - from.x, 'left', 'right'), ...offset(to.y - from.y, 'up', 'down')].join(', ');
}

/** Which words dissolve the gate in `cell`, by length, place and clue but never by spelling. Empty if it is no gate. */
function gateOpeners(world: MazeWorld, cell: number, texts: MazeTexts): string {
  if (!kindOf(seenGlyph(world, cell))?.filter) return '';
  return world.maze.words
    .filter((_, index) => world.words[index].gates.includes(cell))
    .flatMap((word) => {
      const away = quartersHiding(world, word) ? '' : wayBetween(pointOf(world, cell), word.at);
      const place = { away, isPlaced: away !== '' };
      if (isMeeting(word)) return t('play.gate.meeting', place);
      const opener = t('play.gate.word', { ...place, letters: word.spelling.length });
      if (!word.clue) return opener;
      const clue = t('play.gate.clue', { clue: texts.shown(word.clue) });
      return [opener, /[.?!…]$/.test(unmarked(clue)) ? clue : `${clue}.`];
    })
    .join(' ');
}

/** What stands in a cell, and what it does. */
export function describeObject(
  world: MazeWorld,
  cell: number,
  texts: MazeTexts,
): { name: string; behaviour: string } {
  const glyph = seenGlyph(world, cell);
  const behaviour = kindOf(glyph)?.wall ? '' : behaviourIn(world, glyph);
  const openers = gateOpeners(world, cell, texts);
  if (!openers) return { name: capitalNameOf(glyph, world.maze.rules), behaviour };
  // A gate is a force field like any other, but most have a wall or another gate at both open ends.
  const hasWayIn = DIRECTIONS.filter((direction) => axisOf(direction) & kindOf(glyph)!.filter!)
    .map((direction) => cell + world.offsets[direction])
    .some((end) => !kindOf(seenGlyph(world, end))?.wall && !gateOpeners(world, end, texts));
  return {
    name: withCapital(t('play.gate.name')),
    behaviour: hasWayIn ? `${openers} ${t('play.gate.field')} ${behaviour}` : openers,
  };
}

/** A cell with its behaviour, and where it lies from the shield. */
export function cellSpeech(
  world: MazeWorld,
  shown: Shown,
  point: Point,
  shield: Point,
  texts: MazeTexts,
): string {
  const cell = cellOf(world, point);
  const { name, behaviour } = describeObject(world, cell, texts);
  const away = wayBetween(shield, point);
  const mark = shown.markAt(cell);
  return [
    t(away ? 'play.look.cellAway' : 'play.look.cell', { name, ...point, away }),
    kindOf(seenGlyph(world, cell))?.exit && t(isExitOpen(world) ? 'play.look.open' : 'play.look.shut'),
    behaviour,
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
