import { Trash2 } from 'lucide';
import { asSpelling, changeWord, UNSPELT } from '../../../editor/words';
import { pointText } from '../../../maze/check';
import { MAX_SIDE, type Word } from '../../../maze/maze';
import { ruleSetOf } from '../../../maze/rule-sets';
import { listOf, t } from '../../../messages/translate';
import { button } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import type { DraftView } from '../board/draft-view';
import type { Desk } from '../desk';
import { choice, field, group, note, rebuilt, type Part } from './controls';

function gatesText({ opens }: Word): string {
  return opens.length === 0
    ? t('editor.words.noGates')
    : t('editor.words.gates', { count: opens.length, cells: listOf(opens.map(pointText)) });
}

function wordForm(desk: Desk, index: number): (Part | HTMLElement)[] {
  const word = (): Word => desk.editor.maze.words[index];
  const change = (fields: Partial<Word>, run?: string): void => {
    // A field commits as it loses the focus, by which time another word may have been chosen.
    if (desk.editor.word === index) desk.edit(changeWord(desk.editor.maze, index, fields), run);
  };
  let drawn = 1;
  const spelling = field(t('editor.words.spelling'), {
    read: () => word()?.spelling.replaceAll(UNSPELT, '') ?? '',
    // The blanks that were drawn stay while they are being filled in, and then the word takes its own length.
    write: (text) => change({ spelling: asSpelling(text).padEnd(drawn, UNSPELT) }, `spelling ${index}`),
    commit: (text) =>
      asSpelling(text) &&
      asSpelling(text) !== word()?.spelling &&
      change({ spelling: asSpelling(text) }, `spelling ${index}`),
    attributes: { name: 'spelling', maxlength: MAX_SIDE, autocapitalize: 'off', spellcheck: 'false' },
  });
  spelling.input.addEventListener('focus', () => {
    drawn = word().spelling.includes(UNSPELT) ? word().spelling.length : 1;
  });
  const gates = note('');
  const remove = (): void =>
    desk.edit({ ...desk.editor.maze, words: desk.editor.maze.words.toSpliced(index, 1) });
  const done = (): void => {
    desk.editor.word = -1;
    desk.refresh();
  };
  return [
    spelling,
    field(t('editor.words.clue'), {
      read: () => word()?.clue ?? '',
      write: (clue) => change({ clue }, `clue ${index}`),
      attributes: { name: 'clue' },
    }),
    { element: gates, update: () => setText(gates, gatesText(word())) },
    choice<Word['direction']>(
      t('editor.words.direction'),
      [
        ['across', t('editor.words.across')],
        ['down', t('editor.words.down')],
      ],
      () => word().direction,
      (direction) => change({ direction }),
    ),
    group(
      'pair',
      button({ label: t('editor.words.done'), onPress: done }),
      button({ label: t('editor.words.remove'), icon: Trash2, look: 'danger', onPress: remove }),
    ),
  ];
}

function wordList(desk: Desk, view: DraftView): HTMLElement[] {
  const rows = desk.editor.maze.words.map((word, index) => {
    const row = button({
      label: word.spelling,
      onPress: () => {
        view.reveal(word.at);
        desk.chooseWord(index);
      },
    });
    row.classList.add('list-row');
    row.querySelector('.label')!.setAttribute('translate', 'no');
    row.append(el('span', { class: 'muted' }, word.clue || t('editor.words.noClue')));
    return row;
  });
  if (!ruleSetOf(desk.editor.maze).hasWords) return [note(t('editor.words.none')), ...rows];
  return [...rows, note(t('editor.words.how')), note(t('editor.words.blanks'))];
}

/** The list of words, or the form of the chosen one. */
export function wordsPanel(desk: Desk, view: DraftView): Part {
  const panel = rebuilt(
    'stack',
    () => {
      const { word, maze } = desk.editor;
      return word >= 0 ? word : JSON.stringify([maze.rules, maze.words]);
    },
    () => (desk.editor.word >= 0 ? wordForm(desk, desk.editor.word) : wordList(desk, view)),
  );
  panel.element.className = 'scrolls';
  return panel;
}
