import type { InputContext } from '../context';
import { ARROWS, BUTTONS, EVERYWHERE } from './common';

const HELP = { help: { keys: ['?', 'F1'], pad: 'Y' } } as const satisfies InputContext;

/** As in the original, Select and Start press the button under the cursor just as A does. */
export const MOTUS_BUTTONS = {
  ...BUTTONS,
  ...HELP,
  confirm: { keys: ['Enter', 'Space'], pad: 'A' },
  select: { keys: [], pad: 'Select' },
  start: { keys: [], pad: 'Start' },
} as const satisfies InputContext;

export const MOTUS_OPTIONS = {
  ...MOTUS_BUTTONS,
  back: { keys: ['Escape'], pad: 'X' },
  begin: { keys: ['Backspace'], pad: 'B' },
} as const satisfies InputContext;

export const MOTUS_PLAY = {
  ...EVERYWHERE,
  ...ARROWS,
  ...HELP,
  take: { keys: ['Space'], pad: 'A' },
  correct: { keys: ['Backspace'], pad: 'B', repeats: true },
  submit: { keys: ['Enter'], pad: 'Select' },
  pause: { keys: ['Escape'], pad: 'Start' },
} as const satisfies InputContext;

export const MOTUS_PAUSE = {
  ...BUTTONS,
  confirm: MOTUS_BUTTONS.confirm,
  resume: { keys: [], pad: 'Start' },
} as const satisfies InputContext;
