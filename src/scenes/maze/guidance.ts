import { counted } from '../../maze/describe';
import { isMeeting, wordCells, type Point, type Word } from '../../maze/maze';
import { activeShield, isExitOpen, isSolved, pointOf } from '../../maze/status';
import { MASKS_COLLECTED, WORDS_SOLVED, type MazeWorld } from '../../maze/world';

// What the bars around the board say about the position.

/** Where the active shield is, or null if it is dead. */
export function shieldPoint(world: MazeWorld): Point | null {
  const cell = world.Position.cell[activeShield(world)];
  return cell < 0 ? null : pointOf(world, cell);
}

function nearestUnsolvedWord(world: MazeWorld): Word | undefined {
  const at = shieldPoint(world);
  if (!at) return undefined;
  const distance = (word: Word): number =>
    Math.min(...wordCells(word).map(({ x, y }) => Math.abs(x - at.x) + Math.abs(y - at.y)));
  return world.maze.words
    .filter((_, index) => !isSolved(world, index))
    .reduce<Word | undefined>(
      (best, word) => (best && distance(best) <= distance(word) ? best : word),
      undefined,
    );
}

export function clueText(world: MazeWorld): string {
  const word = nearestUnsolvedWord(world);
  if (!word) return '';
  if (isMeeting(word)) return word.clue;
  const length = counted(word.spelling.length, 'letter');
  return word.clue ? `${word.clue} (${length})` : `The nearest word has ${length}.`;
}

export function tipText(world: MazeWorld): string {
  const at = shieldPoint(world);
  const between = (value: number, a: number, b: number): boolean =>
    value >= Math.min(a, b) && value <= Math.max(a, b);
  const tip =
    at && world.maze.tips.find(({ from, to }) => between(at.x, from.x, to.x) && between(at.y, from.y, to.y));
  return tip?.text ?? '';
}

export function goalText(world: MazeWorld): string {
  const { words } = world.maze;
  const open = isExitOpen(world);
  if (world.isXor)
    return `Masks ${world.counters[MASKS_COLLECTED]}/${world.maskTotal}${open ? ' · Exit open' : ''}`;
  if (words.every(isMeeting)) return open ? 'The exit is open' : 'Both shields must meet at the exit';
  return `Words ${world.counters[WORDS_SOLVED]}/${words.length}${open ? ' · Exit open' : ''}`;
}
