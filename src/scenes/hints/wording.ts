import { counted } from '../../maze/describe';
import { DIRECTION_NAMES } from '../../maze/directions';
import { isMeeting, wordCells, type Point, type Word } from '../../maze/maze';
import { directionOf, type Move } from '../../maze/moves';
import { kindOf } from '../../maze/objects';
import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { nameOf } from '../../messages/describe';
import type { Rewind } from '../../solver/hints/adviser';
import type { Leg } from '../../solver/hints/leg';

/** About a room's reach. A clue beside a letter from another room would suggest that its word needs that letter. */
const BESIDE_CELLS = 6;

function isBeside(word: Word, { x, y }: Point): boolean {
  return wordCells(word).some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) <= BESIDE_CELLS);
}

/** The first step of a hint: the clue, and the object to look at. */
export function pointerText({ word, object, moves }: Leg, world: MazeWorld): string {
  const name = kindOf(object.glyph) ? nameOf(object.glyph, world.maze.rules) : 'cell';
  const target = word === null ? null : world.maze.words[word];
  return [
    target?.clue &&
      !isMeeting(target) &&
      isBeside(target, pointOf(world, object.cell)) &&
      `The next word: “${target.clue}”`,
    moves.startsWith('s') && 'The next known step is the other shield’s: switch to it.',
    `Look at the ringed ${name}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** "Next: right ×2, down, switch shields, and 9 more." */
export function movesText(moves: string, movesAfter: number): string {
  const runs = moves.match(/(.)\1*/g)!.map((run) => {
    const move = run[0] as Move;
    return (
      (move === 's' ? 'switch shields' : DIRECTION_NAMES[directionOf(move)]) +
      (run.length > 1 ? ` ×${run.length}` : '')
    );
  });
  return `Next: ${runs.join(', ')}${movesAfter > 0 ? `, and ${movesAfter} more` : ''}.`;
}

export function noWayText(isProved: boolean, rewind: Rewind | null, played: number): string {
  const verdict = isProved ? 'This maze can no longer be won from here.' : 'No way on was found from here.';
  if (!rewind) return verdict;
  const ago = `${counted(played - rewind.keep, 'move')} ago`;
  return `${verdict} ${rewind.isWinnable ? `It could be won ${ago}.` : `It was not plainly lost ${ago}.`}`;
}
