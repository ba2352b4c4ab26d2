import type { InputContext } from '../context';
import { BUTTONS } from './common';
import { MAZE } from './maze';

export const MENU = {
  ...BUTTONS,
  otherGame: { keys: ['x'], pad: 'X' },
  previousSet: { keys: ['PageUp'], pad: 'LB' },
  nextSet: { keys: ['PageDown'], pad: 'RB' },
  motus: { keys: ['m'], pad: 'Y' },
  editor: { keys: ['e'] },
  load: { keys: ['l'] },
  options: { keys: ['o'], pad: 'Start' },
  help: { ...MAZE.help, keys: ['?', 'F1', 'h'] },
  mute: MAZE.mute,
} as const satisfies InputContext;
