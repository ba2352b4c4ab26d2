import { CopyPlus, FilePlus2, Trash2 } from 'lucide';
import { sizeOf } from '../../../editor/grid';
import type { Maze } from '../../../maze/maze';
import { listDrafts, removeDraft, saveDraft, startDraft, type Draft } from '../../../saves/drafts';
import { entriesOf, loadSet, setName, SETS } from '../../../saves/library';
import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { ask, Dialog } from '../../dialogs/dialog';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import { note } from '../panels/controls';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function mazeRow(maze: Maze, detail: string, onPress: () => void): HTMLElement {
  const { width, height } = sizeOf(maze);
  const row = button({ label: maze.title || 'Untitled', onPress });
  row.classList.add('list-row');
  row.append(el('span', { class: 'muted' }, `${width}×${height}${detail}`));
  return row;
}

/** Opens, starts and deletes drafts. */
export class DraftsDialog extends Dialog {
  constructor(
    private readonly desk: Desk,
    private readonly onOpen: () => void,
  ) {
    super('drafts');
  }

  create(): void {
    const rows = listDrafts().map((draft) => this.draftRow(draft));
    this.showPanel(
      'Drafts',
      el(
        'div',
        { class: 'pair' },
        button({ label: 'New maze', icon: FilePlus2, look: 'primary', onPress: () => this.open(null) }),
        button({ label: 'Copy a maze', icon: CopyPlus, onPress: () => void this.offerMazes() }),
      ),
      el(
        'div',
        { class: 'stack scrolls' },
        ...rows,
        note('Drafts are kept in this browser as you edit, and are part of the backup in Options.'),
      ),
      button({ label: 'Close', onPress: () => this.goBack() }),
    );
  }

  private isOpen({ id, stamp }: Draft): boolean {
    return this.desk.draft?.id === id && this.desk.draft.stamp === stamp;
  }

  private draftRow(draft: Draft): HTMLElement {
    const detail = ` · ${this.isOpen(draft) ? 'open now' : WHEN.format(draft.editedAt)}`;
    const title = draft.maze.title || 'Untitled';
    return el(
      'div',
      { class: 'draft-row' },
      // Storing it again makes it the latest, which is the one that the editor opens with.
      mazeRow(draft.maze, detail, () =>
        this.isOpen(draft) ? this.goBack() : this.open(saveDraft(draft.maze, draft)),
      ),
      button({
        label: `Delete ${title}`,
        icon: Trash2,
        look: 'icon',
        onPress: () => this.confirmRemoval(draft, title),
      }),
    );
  }

  private open(draft: Draft | null): void {
    this.desk.open(draft);
    this.onOpen();
    stage.close(this);
  }

  private async offerMazes(): Promise<void> {
    await Promise.allSettled(SETS.map(loadSet));
    if (stage.top !== this) return;
    const body = SETS.flatMap((set) => {
      const rows = entriesOf(set).map(({ maze }) => mazeRow(maze, '', () => this.open(startDraft(maze))));
      return rows.length > 0 ? [el('h3', {}, setName(set)), ...rows] : [];
    });
    ask({ heading: 'Start from a copy of…', body, answers: [{ label: 'Cancel' }] });
  }

  private confirmRemoval(draft: Draft, title: string): void {
    const remove = (): void => {
      removeDraft(draft);
      if (this.isOpen(draft)) this.desk.open(listDrafts()[0] ?? null);
      this.create();
      this.onTop();
    };
    ask({
      heading: 'Delete this draft?',
      body: [`“${title}” will be gone for good.`],
      answers: [{ label: 'Keep it' }, { label: 'Delete', look: 'danger', onPress: remove }],
    });
  }
}
