import type { InputContext } from '../context';
import { ARROWS, BUTTONS, EVERYWHERE } from './common';

/** A plain character places its object, so every command has a modifier or a key that types nothing. */
export const EDITOR = {
  ...EVERYWHERE,
  ...ARROWS,
  selectUp: { keys: ['Shift+ArrowUp'], repeats: true },
  selectDown: { keys: ['Shift+ArrowDown'], repeats: true },
  selectLeft: { keys: ['Shift+ArrowLeft'], repeats: true },
  selectRight: { keys: ['Shift+ArrowRight'], repeats: true },
  moveUp: { keys: ['Ctrl+ArrowUp'], repeats: true },
  moveDown: { keys: ['Ctrl+ArrowDown'], repeats: true },
  moveLeft: { keys: ['Ctrl+ArrowLeft'], repeats: true },
  moveRight: { keys: ['Ctrl+ArrowRight'], repeats: true },
  confirm: BUTTONS.confirm,
  back: BUTTONS.back,
  clear: { keys: ['Delete'], pad: 'X' },
  backspace: { keys: ['Backspace'], repeats: true },
  // On AZERTY these keys type other characters, unless Shift is down.
  blueShield: { keys: ['1'] },
  redShield: { keys: ['2'] },

  paint: { keys: ['Ctrl+b'] },
  rectangle: { keys: ['Ctrl+u'] },
  fill: { keys: ['Ctrl+g'] },
  erase: { keys: ['Ctrl+e'] },
  select: { keys: ['Ctrl+m', 'Ctrl+k'] },
  word: { keys: ['Ctrl+d'] },
  pan: { keys: [] },
  pick: { keys: ['Ctrl+i'] },

  undo: { keys: ['Ctrl+z'], pad: 'LB', repeats: true },
  redo: { keys: ['Ctrl+Shift+z', 'Ctrl+y'], pad: 'RB', repeats: true },
  selectAll: { keys: ['Ctrl+a'] },
  copy: { keys: ['Ctrl+c'] },
  cut: { keys: ['Ctrl+x'] },
  paste: { keys: ['Ctrl+v'] },
  zoomIn: { keys: ['PageUp'], pad: 'RT', repeats: true },
  zoomOut: { keys: ['PageDown'], pad: 'LT', repeats: true },
  zoomToFit: { keys: ['Home'] },

  help: { keys: ['F1'], pad: 'Select' },
  play: { keys: ['F2', 'Ctrl+Enter'], pad: 'Start' },
  playFromCursor: { keys: ['Shift+F2', 'Ctrl+Shift+Enter'] },
  makeRoom: { keys: ['F3'] },
  check: { keys: ['F4'] },
  checkRoom: { keys: ['Shift+F4'] },
  switchFocus: { keys: ['F8'], pad: 'Y' },
  drafts: { keys: ['Ctrl+o'] },
  share: { keys: ['Ctrl+s'] },
} as const satisfies InputContext;

export type EditorAction = keyof typeof EDITOR;
