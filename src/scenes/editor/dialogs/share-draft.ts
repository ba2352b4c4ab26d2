import { finished } from '../../../editor/review';
import { ask } from '../../dialogs/dialog';
import { exportMaze, ShareDialog } from '../../link/share-dialog';
import { stage } from '../../stage';
import type { Desk } from '../desk';

export function shareDraft(desk: Desk): void {
  const maze = finished(desk.editor.maze);
  if (desk.problems.length === 0) {
    const caution = maze.solution ? '' : 'No one has won this maze as it stands, so it may be impossible.';
    return stage.push(new ShareDialog(maze, { moves: maze.solution, name: 'the solution' }, caution));
  }
  ask({
    heading: 'This maze is not ready',
    body: [desk.problems[0].message, 'The game opens a link or a file only when its maze has no problems.'],
    answers: [
      { label: 'Go on editing', look: 'primary', onPress: () => desk.showCheck() },
      { label: 'Export it anyway', onPress: () => exportMaze(maze) },
    ],
  });
}
