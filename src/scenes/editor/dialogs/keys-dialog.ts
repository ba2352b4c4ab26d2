import { EDITOR, type EditorAction } from '../../../platform/input/contexts/editor';
import { keyLabel } from '../../../platform/input/key-names';
import { el } from '../../../ui/dom';
import { tell } from '../../dialogs/dialog';
import { stage } from '../../stage';

const keysOf = (...actions: EditorAction[]): string[] =>
  actions.map((action) => keyLabel(EDITOR[action].keys[0] ?? ''));

const STEPS = [
  'Paint walls and objects. A maze needs a shield and an exit.',
  'With the Word tool, drag out a word’s blanks, spell it, give it a clue, and tap the force fields that it opens.',
  'Play it, or let the solver check it. Then share it as a link or a file.',
  'Pinch or use the wheel to zoom. Two fingers or the middle button pan, the right button erases, and Alt with a click picks an object up.',
];

const KEYS: [keys: string[], meaning: string][] = [
  [['a–z', '# 1 2 - | @ > +'], 'Place that object and step on'],
  [['Arrows'], 'Move the cursor'],
  [keysOf('confirm'), 'Use the tool; for a shape, once at each end'],
  [['Shift+Arrows', 'Ctrl+Arrows'], 'Select, and move the selection'],
  [keysOf('cut', 'copy', 'paste', 'clear'), 'Cut, copy, paste, delete'],
  [keysOf('undo', 'redo'), 'Undo, redo'],
  [keysOf('paint', 'rectangle', 'fill'), 'Paint, rectangle, fill'],
  [keysOf('erase', 'select', 'word'), 'Erase, select, word'],
  [keysOf('pick'), 'Pick up the object at the cursor'],
  [keysOf('zoomIn', 'zoomOut', 'zoomToFit'), 'Zoom in, out, and to the whole maze'],
  [keysOf('play'), 'Play from the start, and come back'],
  [keysOf('playFromCursor'), 'Play from the cursor'],
  [keysOf('check'), 'Check with the solver'],
  [keysOf('switchFocus'), 'Go between the board and the panel'],
  [keysOf('drafts', 'share'), 'Drafts, share'],
];

export function showKeys(): void {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    el('dt', {}, ...keys.map((key) => el('kbd', {}, key))),
    el('dd', {}, meaning),
  ]);
  tell(
    'Making a maze',
    el('ol', { class: 'editor-steps', tabindex: 0 }, ...STEPS.map((step) => el('li', {}, step))),
    el('dl', { class: 'editor-keys for-keyboard' }, ...rows),
  );
  // The steps can take the focus only so that keys can scroll them.
  stage.top!.root.querySelector('button')!.focus();
}
