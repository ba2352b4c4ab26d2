import { finished, problemsOf, startingAt } from '../../editor/review';
import { counted } from '../../maze/describe';
import type { Maze } from '../../maze/maze';
import { toast } from '../../ui/messages';
import { MazeScreen } from '../maze/maze-screen';
import type { Visit } from '../maze/visit';
import { stage } from '../stage';
import type { Desk } from './desk';

/** True if the maze has no problems. Otherwise it shows them. */
export function isReady(desk: Desk, maze = desk.editor.maze): boolean {
  const [problem] = problemsOf(maze);
  if (!problem) return true;
  toast(`Not yet. ${problem.message}`);
  desk.showCheck();
  return false;
}

/** The visit has no id, so nothing of the game is stored. */
function visit(maze: Maze, details: Partial<Visit>): void {
  const screen: MazeScreen = new MazeScreen({
    maze: finished(maze),
    leave: { label: 'Back to the editor', run: () => stage.close(screen) },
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

export function playFromStart(desk: Desk): void {
  if (!isReady(desk)) return;
  visit(desk.editor.maze, {
    onWin(moves) {
      desk.storeSolution(moves);
      toast(`Your win in ${counted(moves.length, 'move')} is now the stored solution.`);
    },
  });
}

export function playFromCursor(desk: Desk): void {
  const maze = startingAt(desk.editor.maze, desk.editor.cursor);
  if (!maze)
    toast('Put the cursor on floor or on a shield first. The Pan tool moves it and changes nothing.');
  else if (isReady(desk, maze)) visit({ ...maze, solution: '' }, {});
}

export function watchSolution(desk: Desk): void {
  const { maze } = desk.editor;
  const moves = finished(maze).solution;
  if (moves) visit(maze, { watch: { moves, isOwn: true } });
}
