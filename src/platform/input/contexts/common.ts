import type { InputContext } from '../context';

export const ARROWS = {
  up: { keys: ['ArrowUp'], pad: 'Up', repeats: true },
  down: { keys: ['ArrowDown'], pad: 'Down', repeats: true },
  left: { keys: ['ArrowLeft'], pad: 'Left', repeats: true },
  right: { keys: ['ArrowRight'], pad: 'Right', repeats: true },
} as const satisfies InputContext;

/** `Screen` handles these itself. */
export const EVERYWHERE = {
  fullScreen: { keys: ['F11'] },
} as const satisfies InputContext;

/** For a screen of buttons. `Screen` moves the focus, presses the focused button and goes back. */
export const BUTTONS = {
  ...EVERYWHERE,
  ...ARROWS,
  confirm: { keys: ['Enter'], pad: 'A' },
  back: { keys: ['Escape'], pad: 'B' },
} as const satisfies InputContext;
