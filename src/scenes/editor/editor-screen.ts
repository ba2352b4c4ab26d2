import './editor.css';
import './panels/panels.css';
import type Phaser from 'phaser';
import { FLOOR_GLYPH, kindOf } from '../../maze/objects';
import { t } from '../../messages/translate';
import { actionForKey, type InputContext } from '../../platform/input/context';
import { EDITOR } from '../../platform/input/contexts/editor';
import { keyNames } from '../../platform/input/key-names';
import { isTextField } from '../../platform/input/keyboard';
import { listDrafts } from '../../saves/drafts';
import { el } from '../../ui/dom';
import { focusFirst, isHeading } from '../../ui/focus';
import { announce } from '../../ui/messages';
import { SceneScreen } from '../scene-screen';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { atCursor, perform } from './actions';
import { DraftView } from './board/draft-view';
import { Ghost } from './board/ghost';
import { drawMarkings } from './board/markings';
import { watchPointer } from './board/pointer';
import { cellCaption } from './captions';
import { Desk } from './desk';
import { footBar, toolBar, topBar } from './panels/bars';
import { side } from './panels/side';

const TYPED_BY_ACTION: Record<string, string> = { blueShield: '1', redShield: '2' };

/** The maze editor. It opens with the latest draft. */
export class EditorScreen extends SceneScreen {
  override title = t('editor.title');
  private readonly desk = new Desk(listDrafts()[0] ?? null);
  private readonly view = new DraftView(this.scene);
  private readonly ghost = new Ghost(this.scene);
  private readonly board = el('div', {
    class: 'board',
    tabindex: 0,
    role: 'application',
    'aria-label': t('editor.board'),
  });
  private markings!: Phaser.GameObjects.Graphics;

  constructor() {
    super('editor');
  }

  override get context(): InputContext {
    return EDITOR;
  }

  override get isAnimating(): boolean {
    return stage.visible.includes(this) && this.view.isAnimating;
  }

  override get isBusy(): boolean {
    return this.isAnimating || this.desk.isBusy;
  }

  create(): void {
    const { desk, view, board, root } = this;
    const parts = [
      topBar(desk, this),
      toolBar(desk, this),
      footBar(desk, this),
      side(desk, view, (action) => this.onAction(action)),
    ];
    const [top, tools, ...others] = parts.map(({ element }) => element);
    root.append(top, tools, board, ...others);
    this.markings = this.scene.add.graphics();
    desk.changed.listen(() => parts.forEach((part) => part.update()));
    desk.fieldWanted.listen((name) => {
      const field = root.querySelector<HTMLInputElement>(`[name=${name}]`);
      field?.focus();
      field?.select();
    });
    watchPointer(board, view, desk);
    root.addEventListener('keydown', (event) => isTextField(event.target) && this.onKeyInField(event));

    const resized = new ResizeObserver(() => stage.layout());
    resized.observe(board);
    this.whenClosed(() => {
      resized.disconnect();
      // Leaving in the middle of a stroke must still store it.
      desk.finishStroke();
      desk.close();
      view.discard();
      this.ghost.discard();
    });
  }

  override layout(): void {
    this.desk.refresh();
    this.view.discard();
    this.view.layout(stage.boxOf(this.board), this.desk.editor.maze);
  }

  override onTop(): void {
    this.board.focus({ preventScroll: true });
  }

  onText(character: string): boolean {
    const glyph = character === ' ' ? FLOOR_GLYPH : character.toLowerCase();
    if (glyph !== FLOOR_GLYPH && kindOf(glyph)?.glyph !== glyph) return false;
    this.onTop();
    atCursor(this.desk, this.view, () => this.desk.editor.type(glyph));
    announce(cellCaption(this.desk));
    return true;
  }

  override onAction(action: string): void {
    const { desk, view, board, root } = this;
    const isInControls = document.activeElement !== board && document.activeElement?.matches('button, input');
    const isSteering = isHeading(action) || action === 'confirm';
    // A field that is being typed in gives its value up before anything else is done to the draft.
    if (!isSteering && isTextField(document.activeElement)) this.onTop();
    if (action in TYPED_BY_ACTION) {
      this.onText(TYPED_BY_ACTION[action]);
    } else if (action === 'switchFocus' || (action === 'back' && isInControls)) {
      if (isInControls) this.onTop();
      else focusFirst(root.querySelector('.side')!);
    } else if ((isSteering && isInControls) || action === 'back' || !perform(desk, view, action)) {
      super.onAction(action);
    } else if (isSteering) {
      announce(cellCaption(desk));
    }
  }

  /** Lets go of whatever is in hand, and leaves only when nothing is. */
  override goBack(): void {
    const { editor } = this.desk;
    if (editor.isStroking) editor.cancelStroke();
    else if (editor.selection.area) editor.selection.drop();
    else if (editor.word >= 0) editor.word = -1;
    else return super.goBack();
    this.desk.refresh();
  }

  override inspect(): Partial<Snapshot> {
    const { maze, cursor, tool } = this.desk.editor;
    const { x, y, scale: cellSize } = this.view.inWindow;
    const problems = this.desk.problems.map(({ message }) => message);
    return { editor: { draft: maze, problems, cursor, tool, board: { x, y, cellSize } } };
  }

  protected override tick(elapsedMs: number): void {
    if (!stage.visible.includes(this)) return;
    this.desk.beforeFrame();
    this.view.draw(this.desk.editor.maze, elapsedMs);
    this.ghost.draw(this.desk, this.view.placing);
    drawMarkings(this.markings, this.desk, this.view.placing);
  }

  /** A field keeps its keys, but Enter moves on from it and the function keys still work. */
  private onKeyInField(event: KeyboardEvent): void {
    const action = actionForKey(EDITOR, keyNames(event));
    if (!action || event.isComposing || !(/^(F\d|Enter)$/.test(event.key) || action === 'share')) return;
    event.preventDefault();
    const field = event.target as HTMLInputElement;
    const clue = field.name === 'spelling' && this.root.querySelector<HTMLElement>('[name=clue]');
    (clue || this.board).focus();
    if (action !== 'confirm' && action !== 'switchFocus') this.onAction(action);
  }
}
