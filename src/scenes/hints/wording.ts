import { glyphOf } from '../../maze/board';
import { DIRECTION_NAMES } from '../../maze/directions';
import { isMeeting, wordCells, type Point, type Word } from '../../maze/maze';
import { directionOf, type Move } from '../../maze/moves';
import { kindOf } from '../../maze/objects';
import { currentRoom, hasGoalLeft } from '../../maze/rooms';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { nameOf, namesOf } from '../../messages/describe';
import { t } from '../../messages/translate';
import type { Leg } from '../../solver/hints/leg';
import type { NoWay } from '../../solver/hints/messages';
import { markForeign } from '../../ui/mixed-text';
import type { MazeTexts } from '../maze/maze-texts';

/** About a room's reach. A clue beside a letter from another room would suggest that its word needs that letter. */
const BESIDE_CELLS = 6;

function isBeside(word: Word, { x, y }: Point): boolean {
  return wordCells(word).some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) <= BESIDE_CELLS);
}

export function wordText({ word }: Leg, world: MazeWorld): string {
  return t('play.hint.word', { word: markForeign(world.maze.words[word!].spelling) });
}

/** A room's idea, after saying so if it is not the player's room or takes the other shield. */
export function ideaText({ room, moves, needsBothShields }: Leg, world: MazeWorld, texts: MazeTexts): string {
  const here = currentRoom(world);
  const isElsewhere = here !== undefined && here !== room && hasGoalLeft(world, here);
  const shields = moves.startsWith('s')
    ? 'play.hint.otherShield'
    : needsBothShields && 'play.hint.bothShields';
  return [isElsewhere && t('play.hint.elsewhere'), shields && t(shields), texts.shown(room!.text)]
    .filter(Boolean)
    .join(' ');
}

export function ghostsText({ ghosts }: Leg, world: MazeWorld): string {
  return t('play.hint.ghosts', {
    count: ghosts.length,
    ...namesOf(glyphOf(world, ghosts[0].entity), world.maze.rules),
  });
}

export function ghostsSpeech({ ghosts }: Leg, world: MazeWorld): string {
  const places = ghosts.map(({ glyph, cell }) =>
    t('play.map.object', { name: nameOf(glyph, world.maze.rules), ...pointOf(world, cell) }),
  );
  return places.join('; ');
}

/** The clue, and the object to look at. */
export function pointerText({ word, object, moves }: Leg, world: MazeWorld, texts: MazeTexts): string {
  const target = word === null ? null : world.maze.words[word];
  return [
    target?.clue &&
      !isMeeting(target) &&
      isBeside(target, pointOf(world, object.cell)) &&
      t(texts.foreign === 'en' ? 'play.english.nextWord' : 'play.hint.clue', {
        clue: texts.shown(target.clue),
      }),
    kindOf(object.glyph)?.mapPiece && t('play.hint.mapPiece'),
    moves.startsWith('s') && t('play.hint.otherShield'),
    kindOf(object.glyph)
      ? t(
          object.isToPush ? 'play.hint.pushNext' : 'play.hint.lookAt',
          namesOf(object.glyph, world.maze.rules),
        )
      : t('play.hint.lookAtCell'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** "Next: right ×2, down, switch shields, and 9 more." */
export function movesText(moves: string, movesAfter: number): string {
  const runs = moves.match(/(.)\1*/g)!.map((run) => {
    const move = run[0] as Move;
    const name =
      move === 's' ? t('play.hint.switch') : t('play.way', { way: DIRECTION_NAMES[directionOf(move)] });
    return run.length > 1 ? `${name} ×${run.length}` : name;
  });
  return t('play.hint.moves', { moves: runs.join(', '), more: Math.max(0, movesAfter) });
}

/** `namesCause` adds what was spoiled, and the move that did it. */
export function noWayText(
  { verdict, rewind, spoiled, fatal, suspect }: NoWay,
  played: number,
  world: MazeWorld,
  namesCause: boolean,
): string {
  const name = (glyph: string): string => nameOf(glyph, world.maze.rules);
  return [
    t(verdict === 'lost' ? 'play.hint.lost' : 'play.hint.noWay'),
    rewind &&
      t(rewind.isWinnable ? 'play.hint.wasWinnable' : 'play.hint.wasOpen', { moves: played - rewind.keep }),
    namesCause &&
      fatal &&
      t(fatal.glyph ? 'play.hint.fatalObject' : 'play.hint.fatalMove', {
        move: fatal.move,
        ...namesOf(fatal.glyph, world.maze.rules),
      }),
    namesCause &&
      suspect &&
      t('play.hint.suspect', { move: suspect.move, ...namesOf(suspect.glyph, world.maze.rules) }),
    namesCause && spoiled && t(`play.hint.spoiled.${spoiled.kind}`, { name: name(spoiled.glyph) }),
  ]
    .filter(Boolean)
    .join(' ');
}
