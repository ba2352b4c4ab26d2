import { finished, problemsOf, startingAt } from '../../editor/review';
import type { Maze } from '../../maze/maze';
import { t } from '../../messages/translate';
import { toast } from '../../ui/messages';
import { MazeScreen } from '../maze/maze-screen';
import type { Visit } from '../maze/visit';
import { stage } from '../stage';
import type { Desk } from './desk';

/** True if the maze has no problems. Otherwise it shows them. */
export function isReady(desk: Desk, maze = desk.editor.maze): boolean {
  const [problem] = problemsOf(maze);
  if (!problem) return true;
  toast(t('editor.notYet', { problem: problem.message }));
  desk.showCheck();
  return false;
}

/** The visit has no id, so nothing of the game is stored. */
function visit(maze: Maze, details: Partial<Visit>): void {
  const screen: MazeScreen = new MazeScreen({
    maze: finished(maze),
    leave: { label: t('editor.test.leave'), run: () => stage.close(screen) },
    remake: (state) => {
      stage.close(screen);
      visit(maze, { ...details, ...state });
    },
    ...details,
  });
  stage.push(screen);
  // The key that began the test also ends it.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'F2' || event.repeat || event.defaultPrevented) return;
    event.preventDefault();
    screen.leave();
  };
  addEventListener('keydown', onKey, { signal: screen.closed });
}

function noteWin(desk: Desk, moves: string): void {
  const before = finished(desk.editor.maze).solution;
  desk.offerWin(moves);
  const [count, par] = [moves.length, desk.editor.maze.solution.length];
  if (par < count) toast(t('editor.test.longer', { count, par }));
  else toast(t(before.length === count ? 'editor.test.level' : 'editor.test.stored', { count }));
}

export function playFromStart(desk: Desk): void {
  desk.review();
  if (isReady(desk)) visit(desk.editor.maze, { onWin: (moves) => noteWin(desk, moves) });
}

export function playFromCursor(desk: Desk): void {
  const maze = startingAt(desk.editor.maze, desk.editor.cursor);
  if (!maze) toast(t('editor.test.needsFloor'));
  else if (isReady(desk, maze)) visit({ ...maze, solution: '' }, {});
}

export function watchSolution(desk: Desk): void {
  const { maze } = desk.editor;
  const moves = finished(maze).solution;
  if (moves) visit(maze, { watch: { moves, isOwn: true } });
}
