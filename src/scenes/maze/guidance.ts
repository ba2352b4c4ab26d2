import { isMeeting, type Point } from '../../maze/maze';
import { contains } from '../../maze/rooms';
import { activeShield, isExitOpen, pointOf } from '../../maze/status';
import { MASKS_COLLECTED, WORDS_SOLVED, type MazeWorld } from '../../maze/world';
import { t } from '../../messages/translate';

// What the bars around the board say about the position.

/** Where the active shield is, or null if it is dead. */
export function shieldPoint(world: MazeWorld): Point | null {
  const cell = world.Position.cell[activeShield(world)];
  return cell < 0 ? null : pointOf(world, cell);
}

export function tipText(world: MazeWorld): string {
  const at = shieldPoint(world);
  return (at && world.maze.tips.find((tip) => contains(tip, at))?.text) ?? '';
}

export function goalText(world: MazeWorld): string {
  const { words } = world.maze;
  const open = isExitOpen(world);
  if (world.ruleSet.exitNeeds === 'masks')
    return t('play.goal.masks', { done: world.counters[MASKS_COLLECTED], total: world.maskTotal, open });
  if (words.every(isMeeting)) return t(open ? 'play.goal.open' : 'play.goal.meet');
  return t('play.goal.words', { done: world.counters[WORDS_SOLVED], total: words.length, open });
}
