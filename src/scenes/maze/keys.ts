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

export const ACTION_NAMES: Readonly<Record<MazeAction, string>> = {
  up: 'Up',
  left: 'Left',
  down: 'Down',
  right: 'Right',
  switchShields: 'Switch shields',
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Restart',
  map: 'Map',
  hint: 'Hint',
  rewind: 'Rewind to a winnable position',
  explain: 'Why did that happen?',
  look: 'Look at a cell',
  arrows: 'Behaviour arrows',
  threshold1: 'Scroll 1 cell from the edge',
  threshold2: 'Scroll 2 cells from the edge',
  threshold3: 'Scroll 3 cells from the edge',
  mute: 'Mute',
  options: 'Options',
  help: 'Help',
  pause: 'Pause, replay or leave',
  fullScreen: 'Full screen',
};
