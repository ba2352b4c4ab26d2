import { isMeeting, wordCells, type Maze, type Point, type Word } from '../../maze/maze';
import { activeShield, cellOf, isExitOpen, isSolved, pointOf } from '../../maze/status';
import { MASKS_COLLECTED, WORDS_SOLVED, type MazeWorld } from '../../maze/world';
import { t } from '../../messages/translate';
import { distancesTo, FAR } from '../../solver/distances';

// What the bars around the board say about the position.

/** Where the active shield is, or null if it is dead. */
export function shieldPoint(world: MazeWorld): Point | null {
  const cell = world.Position.cell[activeShield(world)];
  return cell < 0 ? null : pointOf(world, cell);
}

/** Nearest on foot, since a word behind a wall belongs to another room. Failing that, nearest in a straight line. */
function nearestUnsolvedWord(world: MazeWorld): Word | undefined {
  const at = shieldPoint(world);
  const unsolved = world.maze.words
    .map((word, index) => ({ word, ...world.words[index] }))
    .filter((_, index) => !isSolved(world, index));
  if (!at || unsolved.length === 0) return undefined;
  const gates = new Set(unsolved.flatMap((target) => target.gates));
  const steps = distancesTo(
    world,
    { mayStand: (cell) => !world.Wall.present[world.grid[cell]] && !gates.has(cell) },
    [cellOf(world, at)],
    [],
  );
  const distance = (point: Point): number => {
    const onFoot = steps[cellOf(world, point)];
    return onFoot < FAR ? onFoot : FAR + Math.abs(point.x - at.x) + Math.abs(point.y - at.y);
  };
  return unsolved
    .map(({ word }) => ({ word, distance: Math.min(...wordCells(word).map(distance)) }))
    .reduce((best, next) => (next.distance < best.distance ? next : best)).word;
}

function clueOf(word: Word): string {
  if (isMeeting(word)) return word.clue;
  return t(word.clue ? 'play.clue' : 'play.noClue', { clue: word.clue, letters: word.spelling.length });
}

export function clueText(world: MazeWorld): string {
  const word = nearestUnsolvedWord(world);
  return word ? clueOf(word) : '';
}

export function longestClue({ words }: Maze): string {
  return words.map(clueOf).reduce((longest, clue) => (clue.length > longest.length ? clue : longest), '');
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
  if (world.ruleSet.exitNeeds === 'masks')
    return t('play.goal.masks', { done: world.counters[MASKS_COLLECTED], total: world.maskTotal, open });
  if (words.every(isMeeting)) return t(open ? 'play.goal.open' : 'play.goal.meet');
  return t('play.goal.words', { done: world.counters[WORDS_SOLVED], total: words.length, open });
}
