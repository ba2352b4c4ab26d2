import { Link, PencilRuler } from 'lucide';
import type { Maze } from '../../maze/maze';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { startDraft } from '../../saves/drafts';
import type { ButtonSpec } from '../../ui/button';
import { OnDemand } from '../on-demand';
import { stage } from '../stage';

const SHARING = new OnDemand(() => import('./share-dialog'));

export function editOffer(maze: Maze): ButtonSpec {
  const edit = (): void => {
    startDraft(maze);
    navigate('#/editor');
  };
  return { label: t('link.editCopy'), icon: PencilRuler, onPress: edit };
}

/** What the prompt offers for any maze. `moves` are those played so far. The compressor loads on demand. */
export function mazeOffers(maze: Maze, moves: string, titleLanguage?: string): ButtonSpec[] {
  const share = (): void =>
    SHARING.use(({ ShareDialog }) =>
      stage.push(new ShareDialog(maze, { moves, kind: 'replay' }, '', titleLanguage)),
    );
  return [{ label: t('link.copy'), icon: Link, onPress: share }, editOffer(maze)];
}
