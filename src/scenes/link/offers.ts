import { Link, PencilRuler } from 'lucide';
import type { Maze } from '../../maze/maze';
import { navigate } from '../../platform/address';
import { startDraft } from '../../saves/drafts';
import type { ButtonSpec } from '../../ui/button';
import { tell } from '../dialogs/dialog';
import { stage } from '../stage';

export function editOffer(maze: Maze): ButtonSpec {
  const edit = (): void => {
    startDraft(maze);
    navigate('#/editor');
  };
  return { label: 'Edit a copy', icon: PencilRuler, onPress: edit };
}

/** What the prompt offers for any maze. `moves` are those played so far. The compressor loads on demand. */
export function mazeOffers(maze: Maze, moves: string): ButtonSpec[] {
  const share = (): void => {
    const asker = stage.top;
    import('./share-dialog').then(
      ({ ShareDialog }) =>
        stage.top === asker && stage.push(new ShareDialog(maze, { moves, kind: 'replay' })),
      () => tell('That part of the game did not load', 'Check your connection, then reload the page.'),
    );
  };
  return [{ label: 'Copy a link', icon: Link, onPress: share }, editOffer(maze)];
}
