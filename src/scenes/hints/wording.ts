import { DIRECTION_NAMES } from '../../maze/directions';
import { isMeeting, wordCells, type Point, type Word } from '../../maze/maze';
import { directionOf, type Move } from '../../maze/moves';
import { kindOf } from '../../maze/objects';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { nameOf } from '../../messages/describe';
import { t } from '../../messages/translate';
import type { Rewind } from '../../solver/hints/adviser';
import type { Leg } from '../../solver/hints/leg';

/** About a room's reach. A clue beside a letter from another room would suggest that its word needs that letter. */
const BESIDE_CELLS = 6;

function isBeside(word: Word, { x, y }: Point): boolean {
  return wordCells(word).some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) <= BESIDE_CELLS);
}

/** The first step of a hint: the clue, and the object to look at. */
export function pointerText({ word, object, moves }: Leg, world: MazeWorld): string {
  const target = word === null ? null : world.maze.words[word];
  return [
    target?.clue &&
      !isMeeting(target) &&
      isBeside(target, pointOf(world, object.cell)) &&
      t('play.hint.clue', { clue: target.clue }),
    moves.startsWith('s') && t('play.hint.otherShield'),
    kindOf(object.glyph)
      ? t('play.hint.lookAt', { name: nameOf(object.glyph, world.maze.rules) })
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

export function noWayText(isProved: boolean, rewind: Rewind | null, played: number): string {
  const verdict = t(isProved ? 'play.hint.lost' : 'play.hint.noWay');
  if (!rewind) return verdict;
  return `${verdict} ${t(rewind.isWinnable ? 'play.hint.wasWinnable' : 'play.hint.wasOpen', { moves: played - rewind.keep })}`;
}
