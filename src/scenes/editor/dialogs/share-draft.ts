import { finished } from '../../../editor/review';
import { t } from '../../../messages/translate';
import { ask } from '../../dialogs/dialog';
import { exportMaze, ShareDialog } from '../../link/share-dialog';
import { stage } from '../../stage';
import type { Desk } from '../desk';

export function shareDraft(desk: Desk): void {
  desk.review();
  const maze = finished(desk.editor.maze);
  if (desk.problems.length === 0) {
    const caution = maze.solution ? '' : t('share.unwon');
    return stage.push(new ShareDialog(maze, { moves: maze.solution, kind: 'solution' }, caution));
  }
  ask({
    heading: t('share.notReady'),
    body: [desk.problems[0].message, t('share.notReadyWhy')],
    answers: [
      { label: t('share.goOn'), look: 'primary', onPress: () => desk.showCheck() },
      { label: t('share.exportAnyway'), onPress: () => exportMaze(maze) },
    ],
  });
}
