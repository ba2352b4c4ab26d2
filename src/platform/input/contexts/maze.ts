import type { InputContext } from '../context';
import { ARROWS, BUTTONS, EVERYWHERE } from './common';

/** The actions of play, which the player may rebind. The other contexts borrow some of them. */
export const MAZE = {
  up: { ...ARROWS.up, keys: ['ArrowUp', '@KeyW'] },
  left: { ...ARROWS.left, keys: ['ArrowLeft', '@KeyA'] },
  down: { ...ARROWS.down, keys: ['ArrowDown', '@KeyS'] },
  right: { ...ARROWS.right, keys: ['ArrowRight', '@KeyD'] },
  switchShields: { keys: ['Enter'], pad: 'A' },
  undo: { keys: ['Backspace', 'Ctrl+z', '@KeyZ'], pad: 'LB', repeats: true },
  redo: { keys: ['Shift+Backspace', 'Ctrl+Shift+z', 'Shift+@KeyZ'], pad: 'RB', repeats: true },
  restart: { keys: ['r'] },
  map: { keys: ['m'], pad: 'Y' },
  hint: { keys: ['h'], pad: 'X' },
  rewind: { keys: ['b'], pad: 'B' },
  explain: { keys: ['i'], pad: 'LT' },
  look: { keys: ['l'], pad: 'RT' },
  arrows: { keys: ['F1'], pad: 'LS' },
  threshold1: { keys: ['1'] },
  threshold2: { keys: ['2'] },
  threshold3: { keys: ['3'] },
  mute: { keys: ['v'] },
  options: { keys: ['o'] },
  help: { keys: ['?'], pad: 'Select' },
  pause: { keys: ['Escape'], pad: 'Start' },
  restartRoom: { keys: ['t'] },
  ...EVERYWHERE,
} as const satisfies InputContext;

export type MazeAction = keyof typeof MAZE;

export const PROMPT = {
  ...BUTTONS,
  back: { keys: ['c'], pad: 'B' },
  close: { keys: [], pad: 'Start' },
  // QWERTZ has its Y in the place that undoes.
  replay: { keys: ['y', 'y@KeyZ'], pad: 'Y' },
  quit: { keys: ['n', 'Escape'], pad: 'Select' },
  save: { keys: ['s'] },
  retry: { keys: ['r'] },
  options: { keys: ['o'] },
  paste: { keys: ['p'] },
  help: { keys: MAZE.help.keys },
} as const satisfies InputContext;

export const MAP = {
  ...EVERYWHERE,
  zoomIn: { keys: ['=', '+'], pad: 'RB', repeats: true },
  zoomOut: { keys: ['-', '_'], pad: 'LB', repeats: true },
  back: BUTTONS.back,
} as const satisfies InputContext;

export const REPLAY_SPEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

export const REPLAY = {
  ...EVERYWHERE,
  ...Object.fromEntries(REPLAY_SPEEDS.map((speed) => [`speed${speed}`, { keys: [String(speed)] }])),
  playOrPause: { keys: ['Space', 'Enter'], pad: 'A' },
  stepBack: ARROWS.left,
  stepOn: ARROWS.right,
  faster: ARROWS.up,
  slower: ARROWS.down,
  previousMark: { keys: ['PageUp'], pad: 'LB', repeats: true },
  nextMark: { keys: ['PageDown'], pad: 'RB', repeats: true },
  toStart: { keys: ['Home'], pad: 'LT' },
  toEnd: { keys: ['End'], pad: 'RT' },
  continue: { keys: ['c'], pad: 'X' },
  save: PROMPT.save,
  quit: { keys: ['n'] },
  back: BUTTONS.back,
} as const satisfies InputContext;

export const EXPLAIN = {
  ...EVERYWHERE,
  previous: ARROWS.left,
  next: { ...ARROWS.right, keys: ['ArrowRight', 'Enter', 'Space'] },
  back: BUTTONS.back,
} as const satisfies InputContext;

export const LOOK = {
  ...EVERYWHERE,
  nextObject: { keys: ['n', 'Space'], pad: 'A' },
  back: BUTTONS.back,
} as const satisfies InputContext;

/** The screens that open from play: their own keys, and the actions of play whose keys they borrow. */
export const BORROWERS = {
  prompt: { own: PROMPT, borrows: ['undo', 'explain', 'look', 'hint', 'restartRoom'] },
  map: { own: MAP, borrows: ['up', 'down', 'left', 'right', 'map'] },
  look: { own: LOOK, borrows: ['up', 'down', 'left', 'right', 'look'] },
  explain: { own: EXPLAIN, borrows: ['explain'] },
  help: { own: BUTTONS, borrows: ['help'] },
} as const satisfies Record<string, { own: InputContext; borrows: readonly MazeAction[] }>;

export type Borrower = keyof typeof BORROWERS;
