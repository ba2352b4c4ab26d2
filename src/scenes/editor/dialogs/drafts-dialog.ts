import { CopyPlus, FilePlus2, FolderOpen, Package, Trash2 } from 'lucide';
import { sizeOf } from '../../../editor/grid';
import type { Maze } from '../../../maze/maze';
import { t } from '../../../messages/translate';
import { shownTitle } from '../../../messages/untitled';
import { listDrafts, removeDraft, saveDraft, startDraft, type Draft } from '../../../saves/drafts';
import { entriesOf, loadSet, setName, SETS } from '../../../saves/library';
import { button } from '../../../ui/button';
import { el } from '../../../ui/dom';
import { fileInput } from '../../../ui/file-input';
import { ask, Dialog, tell } from '../../dialogs/dialog';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import { keepDrafts, readDraftFiles } from '../draft-files';
import { note } from '../panels/controls';
import { PackDialog } from './pack-dialog';

function mazeRow(maze: Maze, detail: string, onPress: () => void): HTMLElement {
  const { width, height } = sizeOf(maze);
  const row = button({ label: shownTitle(maze.title), onPress });
  row.classList.add('list-row');
  row.append(el('span', { class: 'muted' }, `${width}×${height}${detail}`));
  return row;
}

/** Opens, starts and deletes drafts, and takes them from and to files. */
export class DraftsDialog extends Dialog {
  constructor(
    private readonly desk: Desk,
    private readonly onOpen: () => void,
  ) {
    super('drafts');
  }

  create(): void {
    const rows = listDrafts().map((draft) => this.draftRow(draft));
    const picker = fileInput(t('editor.drafts.openInput'), true, (files) => void this.openFiles(files));
    this.showPanel(
      t('editor.do.drafts'),
      el(
        'div',
        { class: 'drafts-actions' },
        button({
          label: t('editor.drafts.new'),
          icon: FilePlus2,
          look: 'primary',
          onPress: () => this.open(null),
        }),
        button({ label: t('editor.drafts.copy'), icon: CopyPlus, onPress: () => void this.offerMazes() }),
        button({ label: t('editor.drafts.open'), icon: FolderOpen, onPress: () => picker.click() }),
        rows.length > 0 &&
          button({
            label: t('editor.pack.heading'),
            icon: Package,
            onPress: () => stage.push(new PackDialog()),
          }),
        picker,
      ),
      el('div', { class: 'stack scrolls' }, ...rows, note(t('editor.drafts.about'))),
      button({ label: t('editor.close'), onPress: () => this.goBack() }),
    );
  }

  private isOpen({ id, stamp }: Draft): boolean {
    return this.desk.draft?.id === id && this.desk.draft.stamp === stamp;
  }

  private draftRow(draft: Draft): HTMLElement {
    const detail = ` · ${this.isOpen(draft) ? t('editor.drafts.isOpen') : t('editor.drafts.editedAt', { when: new Date(draft.editedAt) })}`;
    const title = shownTitle(draft.maze.title);
    return el(
      'div',
      { class: 'draft-row' },
      // Storing it again makes it the latest, which is the one that the editor opens with.
      mazeRow(draft.maze, detail, () =>
        this.isOpen(draft) ? this.goBack() : this.open(saveDraft(draft.maze, draft)),
      ),
      button({
        label: t('editor.drafts.deleteOne', { title }),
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

  private async openFiles(files: readonly File[]): Promise<void> {
    const read = await readDraftFiles(files);
    if (stage.top !== this) return;
    const first = keepDrafts(read);
    if (first) this.open(first);
    if (read.errors.length > 0)
      tell(t('editor.drafts.notOpened', { count: read.errors.length }), ...read.errors);
  }

  private async offerMazes(): Promise<void> {
    await Promise.allSettled(SETS.map(loadSet));
    if (stage.top !== this) return;
    const body = SETS.flatMap((set) => {
      const rows = entriesOf(set).map(({ maze }) => mazeRow(maze, '', () => this.open(startDraft(maze))));
      // A copy of a bundled maze is in English, and is listed as it will be.
      if (set !== 'imported') for (const row of rows) row.lang = 'en';
      return rows.length > 0 ? [el('h3', {}, setName(set)), ...rows] : [];
    });
    ask({ heading: t('editor.drafts.copyHeading'), body, answers: [{ label: t('editor.cancel') }] });
  }

  private confirmRemoval(draft: Draft, title: string): void {
    const remove = (): void => {
      removeDraft(draft);
      if (this.isOpen(draft)) this.desk.open(listDrafts()[0] ?? null);
      this.create();
      this.onTop();
    };
    ask({
      heading: t('editor.drafts.deleteHeading'),
      body: [t('editor.drafts.deleteWarning', { title })],
      answers: [
        { label: t('editor.drafts.keep') },
        { label: t('editor.drafts.delete'), look: 'danger', onPress: remove },
      ],
    });
  }
}
