import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { MAZE, type MazeAction } from '../../platform/input/contexts/maze';
import { settings } from '../../saves/settings';

/** The keys of play, with the player's changes. */
export function mazeKeys(): InputContext<MazeAction> {
  const { keys } = settings();
  const rebound = Object.entries(MAZE).map(([action, binding]) => [
    action,
    { ...binding, keys: keys[action] ?? binding.keys },
  ]);
  return Object.fromEntries(rebound) as InputContext<MazeAction>;
}

/** Some of the keys of play, for a screen that opens from it. */
export function borrowedKeys<Action extends MazeAction>(...actions: Action[]): InputContext<Action> {
  const all = mazeKeys();
  return Object.fromEntries(actions.map((action) => [action, all[action]])) as InputContext<Action>;
}

export function actionName(action: MazeAction): string {
  return t(`play.action.${action}`);
}
