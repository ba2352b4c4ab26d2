import { expect, test } from 'vitest';
import { actionForKey } from '../../../src/platform/input/context';
import { MAP, MAZE, PROMPT, REPLAY } from '../../../src/platform/input/contexts/maze';
import { keyNames } from '../../../src/platform/input/key-names';

test.each([
  ['AZERTY’s unshifted 1', MAZE, { key: '&', code: 'Digit1' }, 'threshold1'],
  ['AZERTY’s shifted 1', MAZE, { key: '1', code: 'Digit1', shiftKey: true }, 'threshold1'],
  ['AZERTY’s minus on the map', MAP, { key: '-', code: 'Digit6' }, 'zoomOut'],
  ['AZERTY’s minus in a replay', REPLAY, { key: '-', code: 'Digit6' }, 'speed6'],
  ['AZERTY’s Z, in the place of W', MAZE, { key: 'z', code: 'KeyW' }, 'up'],
  ['AZERTY’s W, in the place of Z', MAZE, { key: 'w', code: 'KeyZ' }, 'undo'],
  ['AZERTY’s Ctrl+Z', MAZE, { key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  ['AZERTY’s Ctrl+W', MAZE, { key: 'w', code: 'KeyZ', ctrlKey: true }, undefined],
  ['QWERTZ’s Y at the prompt', { ...PROMPT, undo: MAZE.undo }, { key: 'y', code: 'KeyZ' }, 'replay'],
  ['AZERTY’s M', MAZE, { key: 'm', code: 'Semicolon' }, 'map'],
  ['a Cyrillic key in the place of M', MAZE, { key: 'ь', code: 'KeyM' }, 'map'],
  ['M with Caps Lock', MAZE, { key: 'M', code: 'KeyM' }, 'map'],
  ['Z with Caps Lock', MAZE, { key: 'Z', code: 'KeyZ' }, 'undo'],
  ['Cmd+Shift+Z', MAZE, { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  ['the number pad’s 2', MAZE, { key: '2', code: 'Numpad2' }, 'threshold2'],
  ['the number pad’s 2 without Num Lock', MAZE, { key: 'ArrowDown', code: 'Numpad2' }, 'down'],
  ['the number pad’s plus', MAP, { key: '+', code: 'NumpadAdd' }, 'zoomIn'],
  [
    'a question mark made with AltGr on Windows',
    MAZE,
    { key: '?', code: 'KeyW', ctrlKey: true, altKey: true },
    'help',
  ],
  ['a plus made with Option', MAP, { key: '+', code: 'Digit1', altKey: true }, 'zoomIn'],
  ['Option’s symbol in the place of W', MAZE, { key: '∑', code: 'KeyW', altKey: true }, undefined],
  ['Alt+D', MAZE, { key: 'd', code: 'KeyD', altKey: true }, undefined],
  ['Alt+D in Cyrillic', MAZE, { key: 'в', code: 'KeyD', altKey: true }, undefined],
  ['Ctrl+R', MAZE, { key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
  ['Alt+Left', MAZE, { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, undefined],
])('%s', (_name, context, press, action) => {
  expect(actionForKey(context, keyNames(press))).toBe(action);
});
