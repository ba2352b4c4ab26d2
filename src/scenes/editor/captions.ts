import { contains } from '../../editor/area';
import { glyphAt, interiorOf } from '../../editor/grid';
import type { Tool } from '../../editor/tools';
import { wordAt } from '../../editor/words';
import { pointText } from '../../maze/check';
import { capitalised, nameOf } from '../../maze/describe';
import { currentDevice } from '../../platform/input/dispatch';
import type { Desk } from './desk';

const ADVICE: Record<Tool, string> = {
  paint: 'Tap or drag to paint.',
  rectangle: 'Drag from corner to corner.',
  fill: 'Tap to fill all the like cells that touch.',
  erase: 'Tap or drag to leave floor.',
  select: 'Drag to select.',
  word: 'Drag across or down to draw a word’s blanks.',
  pan: 'Drag to move the view. Tap to put the cursor down.',
};

/** "3,4 Letter c", with the word and the problem there, if any. */
export function cellCaption({ editor: { maze }, aim, problems }: Desk): string {
  const word = maze.words[wordAt(maze, aim)];
  const problem = problems.find(({ cell }) => cell?.x === aim.x && cell.y === aim.y);
  const name = capitalised(nameOf(glyphAt(maze, aim), maze.rules));
  return `${pointText(aim)} · ${name}${word ? `, in “${word.spelling}”` : ''}${problem ? ` · ${problem.message}` : ''}`;
}

/** What the tool in hand will do next. */
export function advice({ editor, aim }: Desk): string {
  const { area } = editor.selection;
  if (!contains(interiorOf(editor.maze), aim)) return 'The border stays wall. The Maze tab moves it.';
  if (area) return `${area.width}×${area.height} selected. Drag to move.`;
  if (editor.word >= 0) return 'Tap the force fields that this word opens.';
  const canType = editor.tool === 'paint' && currentDevice() === 'keyboard';
  return canType ? 'Click or drag to paint, or type a letter to place it.' : ADVICE[editor.tool];
}
