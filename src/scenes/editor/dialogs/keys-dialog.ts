import { t, type MessageId } from '../../../messages/translate';
import { EDITOR, type EditorAction } from '../../../platform/input/contexts/editor';
import { keyLabel, usableKeys } from '../../../platform/input/key-names';
import { el } from '../../../ui/dom';
import { tell } from '../../dialogs/dialog';
import { stage } from '../../stage';

const keysOf = (...actions: EditorAction[]): string[] =>
  actions.map((action) => keyLabel(usableKeys(EDITOR[action].keys)[0] ?? ''));

const STEPS = ['paint', 'word', 'share', 'view'] as const;

function keyTable(): [keys: string[], meaning: MessageId][] {
  const arrows = t('editor.keys.arrows');
  const withArrows = (action: EditorAction): string => keysOf(action)[0].replace(keysOf('up')[0], arrows);
  return [
    [['a–z', '# 1 2 - | @ > +'], 'editor.keys.type'],
    [[arrows], 'editor.keys.cursor'],
    [keysOf('confirm'), 'editor.keys.use'],
    [[withArrows('selectUp'), withArrows('moveUp')], 'editor.keys.select'],
    [keysOf('cut', 'copy', 'paste', 'clear'), 'editor.keys.clipboard'],
    [keysOf('undo', 'redo'), 'editor.keys.undo'],
    [keysOf('paint', 'rectangle', 'fill'), 'editor.keys.brushes'],
    [keysOf('erase', 'select', 'word'), 'editor.keys.tools'],
    [keysOf('pick'), 'editor.keys.pick'],
    [keysOf('zoomIn', 'zoomOut', 'zoomToFit'), 'editor.keys.zoom'],
    [keysOf('play'), 'editor.keys.play'],
    [keysOf('playFromCursor'), 'editor.keys.playFromCursor'],
    [keysOf('check'), 'editor.keys.check'],
    [keysOf('makeRoom', 'checkRoom'), 'editor.keys.rooms'],
    [keysOf('switchFocus'), 'editor.keys.focus'],
    [keysOf('drafts', 'share'), 'editor.keys.files'],
  ];
}

export function showKeys(): void {
  const rows = keyTable().flatMap(([keys, meaning]) => [
    el('dt', {}, ...keys.map((key) => el('kbd', {}, key))),
    el('dd', {}, t(meaning)),
  ]);
  tell(
    t('editor.help.heading'),
    el(
      'ol',
      { class: 'editor-steps', tabindex: 0 },
      ...STEPS.map((step) => el('li', {}, t(`editor.help.${step}`))),
    ),
    el('dl', { class: 'editor-keys for-keyboard' }, ...rows),
  );
  // The steps can take the focus only so that keys can scroll them.
  stage.top!.root.querySelector('button')!.focus();
}
