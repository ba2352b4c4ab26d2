import { contains } from '../../editor/area';
import { glyphAt, interiorOf } from '../../editor/grid';
import { wordAt } from '../../editor/words';
import { pointText } from '../../maze/check';
import { capitalNameOf } from '../../messages/describe';
import { t } from '../../messages/translate';
import { currentDevice } from '../../platform/input/dispatch';
import type { Desk } from './desk';

/** "3,4 Letter c", with the word and the problem there, if any. */
export function cellCaption({ editor: { maze }, aim, problems }: Desk): string {
  const word = maze.words[wordAt(maze, aim)];
  const problem = problems.find(({ cell }) => cell?.x === aim.x && cell.y === aim.y);
  const object = capitalNameOf(glyphAt(maze, aim), maze.rules);
  const content = word ? t('editor.cellInWord', { object, spelling: word.spelling }) : object;
  return [pointText(aim), content, problem?.message].filter(Boolean).join(' · ');
}

/** What the tool in hand will do next. */
export function advice({ editor, aim }: Desk): string {
  const { area } = editor.selection;
  if (!contains(interiorOf(editor.maze), aim)) return t('editor.advice.border');
  if (area) return t('editor.advice.selected', { ...area });
  if (editor.word >= 0) return t('editor.advice.gates');
  const canType = editor.tool === 'paint' && currentDevice() === 'keyboard';
  return t(`editor.advice.${canType ? 'type' : editor.tool}`);
}
