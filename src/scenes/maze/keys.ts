import { t } from '../../messages/translate';
import type { Binding, InputContext } from '../../platform/input/context';
import { BORROWERS, MAZE, type Borrower, type MazeAction } from '../../platform/input/contexts/maze';
import { settings } from '../../saves/settings';

/** Every key and every poll of a gamepad asks for them, so they are worked out once for each choice of keys. */
const known = new WeakMap<object, InputContext<MazeAction>>();

/** The keys of play, with the player's changes. */
export function mazeKeys(): InputContext<MazeAction> {
  const { keys } = settings();
  if (known.has(keys)) return known.get(keys)!;
  const rebound = Object.entries(MAZE).map(([action, binding]) => [
    action,
    { ...binding, keys: keys[action] ?? binding.keys },
  ]);
  return known.set(keys, Object.fromEntries(rebound)).get(keys)!;
}

/** Some of the keys of play, for a screen that opens from it. */
export function borrowedKeys<Action extends MazeAction>(...actions: Action[]): InputContext<Action> {
  const all = mazeKeys();
  return Object.fromEntries(actions.map((action) => [action, all[action]])) as InputContext<Action>;
}

/** A screen's own keys and those that it borrows. Where they clash the player's choice wins, so no prompt is wrong. */
export function keysFor(screen: Borrower): InputContext {
  const borrowed: InputContext = borrowedKeys(...BORROWERS[screen].borrows);
  const taken = Object.values(borrowed).flatMap(({ keys }) => keys);
  const own = Object.entries<Binding>(BORROWERS[screen].own).map(([action, binding]) => [
    action,
    { ...binding, keys: binding.keys.filter((key) => !taken.includes(key.replace(/^(\w)@.*/, '$1'))) },
  ]);
  return { ...Object.fromEntries(own), ...borrowed };
}

export function actionName(action: MazeAction): string {
  return t(`play.action.${action}`);
}
