import './rooms.css';
import { WandSparkles } from 'lucide';
import type { Area } from '../../../editor/area';
import { interiorOf } from '../../../editor/grid';
import { frameOf, outlineOf, placeRoom, snugOutline } from '../../../editor/place-room';
import type { Maze } from '../../../maze/maze';
import { ruleSetOf } from '../../../maze/rule-sets';
import { t } from '../../../messages/translate';
import { MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../../../rooms/layout';
import { spellingOf } from '../../../rooms/maker/request';
import { keepOrder, lastOrder } from '../../../saves/made';
import { button } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import { toast } from '../../../ui/messages';
import { Dialog, tell } from '../../dialogs/dialog';
import { Making, type Outcome } from '../../make/making';
import { OrderForm } from '../../make/order-form';
import { ProgressView } from '../../make/progress-view';
import { RoomPreview } from '../../make/room-preview';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import { reportLosses } from '../losses';

/** Makes a room for a word in an area of the draft. */
class RoomDialog extends Dialog {
  private readonly form = new OrderForm(
    { ...lastOrder(), allowsLongWord: false },
    { onChange: keepOrder, onSubmit: () => this.build() },
  );
  private readonly keepsWalls = el('input', { type: 'checkbox' });
  private readonly note = el('p', { class: 'muted', role: 'status' });
  private making: Making | null = null;

  constructor(
    private readonly desk: Desk,
    private readonly area: Area,
  ) {
    super('room');
  }

  override get isBusy(): boolean {
    return this.making !== null;
  }

  create(): void {
    this.showForm(
      t(this.desk.editor.selection.area ? 'make.here.selection' : 'make.here.whole', { ...this.area }),
    );
    this.whenClosed(() => this.making?.cancel());
  }

  /** A stray tap should not throw away a search. */
  protected override onBackdrop(): void {
    if (!this.making) super.onBackdrop();
  }

  private showForm(note: string): void {
    setText(this.note, note);
    const walls = el('label', { class: 'keep-walls' }, this.keepsWalls, t('make.here.keepWalls'));
    this.showPanel(
      t('make.title'),
      el('div', { class: 'dialog-body room-form scrolls' }, this.note, this.form.element, walls),
      el(
        'div',
        { class: 'button-row' },
        button({ label: t('make.start'), icon: WandSparkles, look: 'primary', onPress: () => this.build() }),
        button({ label: t('make.cancel'), onPress: () => this.goBack() }),
      ),
    );
  }

  private build(): void {
    const { form, area, desk } = this;
    const { maze } = desk.editor;
    const outline = this.keepsWalls.checked
      ? outlineOf(maze, area)
      : snugOutline(maze, area, spellingOf(form.order.word).length);
    if (this.making || !form.check(outline)) return;
    const preview = new RoomPreview();
    const progress = new ProgressView(() => this.goBack());
    this.showPanel(t('make.title'), preview.element, progress.element);
    progress.cancel.focus();
    const onProgress = (done: number, draft: Maze | null): void => {
      progress.show(done);
      if (draft) preview.showDraft(draft);
    };
    this.making = new Making(form.order, { onProgress, onEnd: (outcome) => this.onEnd(outcome) }, outline);
  }

  /** Cancelling closes the dialog first, and so leaves the draft as it was. */
  private onEnd(outcome: Outcome): void {
    this.making = null;
    if (this.closed.aborted) return;
    if ('failure' in outcome) {
      this.showForm(t(`make.${outcome.failure}`));
      return this.onTop();
    }
    const { desk, area } = this;
    const before = desk.editor.maze;
    const { maze, doors } = placeRoom(before, area, outcome.maze);
    stage.close(this);
    desk.edit(maze);
    desk.offerWin(doors === null ? outcome.maze.solution : '');
    reportLosses(before, maze);
    toast(
      t(doors === null ? 'make.here.done' : doors > 0 ? 'make.here.joined' : 'make.here.sealed', {
        count: doors ?? 0,
      }),
    );
  }
}

/** In the selection, or else the whole maze. */
export function offerRoom(desk: Desk): void {
  const { maze, selection } = desk.editor;
  const area = selection.area ?? interiorOf(maze);
  const { width, height } = frameOf(maze, area);
  if (!ruleSetOf(maze).hasWords) tell(t('make.title'), t('make.here.noWords'));
  else if (width <= MAX_ROOM_WIDTH && height <= MAX_ROOM_HEIGHT) stage.push(new RoomDialog(desk, area));
  else tell(t('make.title'), t('make.here.tooLarge', { width: MAX_ROOM_WIDTH, height: MAX_ROOM_HEIGHT }));
}
