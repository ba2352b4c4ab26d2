import { lastCellOf, samePoint, shifted } from '../../editor/area';
import { interiorOf } from '../../editor/grid';
import type { Piece } from '../../editor/pieces';
import { TOOLS, type Tool } from '../../editor/tools';
import type { Point } from '../../maze/maze';
import { t } from '../../messages/translate';
import type { EditorAction } from '../../platform/input/contexts/editor';
import { HEADING_STEPS, type Heading } from '../../ui/focus';
import { toast } from '../../ui/messages';
import { stage } from '../stage';
import type { DraftView } from './board/draft-view';
import type { Desk } from './desk';
import { ChecksDialog } from './dialogs/checks-dialog';
import { DraftsDialog } from './dialogs/drafts-dialog';
import { showKeys } from './dialogs/keys-dialog';
import { offerRoom } from './dialogs/room-dialog';
import { shareDraft } from './dialogs/share-draft';
import { reportLosses } from './losses';
import { isReady, playFromCursor, playFromStart } from './play-test';

const ZOOM_STEP = 1.4;

/** It outlives the screen, so that a piece can go from one draft to another. */
let clipboard: Piece | null = null;

/** An arrow key alone steers the cursor, with Shift it selects, and with Ctrl it moves the selection. */
function steer({ editor }: Desk, manner: string, by: Point): void {
  const { selection } = editor;
  if (manner !== '') editor.chooseTool('select');
  if (manner === 'select') return selection.extend(by);
  if (manner === 'move') selection.moveTo(shifted(selection.areaOrCursor, by));
  else if (!editor.isStroking) selection.drop();
  editor.moveCursor(shifted(editor.cursor, by));
}

/** A key or a gamepad button is not held while steering, so one press begins a shape and the next ends it. */
function useTool(desk: Desk): void {
  const { editor } = desk;
  const wasShaping = editor.isStroking;
  if (!wasShaping) editor.press();
  if (wasShaping || !editor.isShaping) desk.finishStroke();
}

function erase({ editor }: Desk, how: () => void): void {
  const before = editor.maze;
  how();
  reportLosses(before, editor.maze);
}

/** What is done at the cursor, which the view then follows. */
const AT_CURSOR: Partial<Record<EditorAction, (desk: Desk) => void>> = {
  clear: (desk) => erase(desk, () => desk.editor.selection.clear()),
  backspace: (desk) => erase(desk, () => desk.editor.backspace()),
  pick: (desk) => desk.pickBrush(),
  copy({ editor }) {
    clipboard = editor.selection.copy();
    toast(t('editor.copied', { ...clipboard.area }));
  },
  cut({ editor }) {
    clipboard = editor.selection.cut();
  },
  paste({ editor }) {
    if (!clipboard) return toast(t('editor.nothingToPaste'));
    editor.chooseTool('select');
    editor.selection.paste(clipboard);
    const { width, height } = interiorOf(editor.maze);
    if (clipboard.area.width > width || clipboard.area.height > height) toast(t('editor.pasteCropped'));
  },
  playFromCursor,
};

const COMMANDS: Partial<Record<EditorAction, (desk: Desk, view: DraftView) => void>> = {
  undo: ({ editor }) => editor.undo(),
  redo: ({ editor }) => editor.redo(),
  selectAll({ editor }) {
    const { x, y, ...size } = interiorOf(editor.maze);
    editor.chooseTool('select');
    editor.selection.select({ x, y }, lastCellOf({ x, y, ...size }));
  },
  zoomIn: (desk, view) => view.zoomAt(ZOOM_STEP, desk.aim),
  zoomOut: (desk, view) => view.zoomAt(1 / ZOOM_STEP, desk.aim),
  zoomToFit: (_, view) => view.showWhole(),
  play: playFromStart,
  check(desk) {
    if (desk.checker.progress) desk.checker.stop();
    else if (isReady(desk)) desk.checker.start();
    desk.showCheck();
  },
  makeRoom: offerRoom,
  checkRoom: (desk) => isReady(desk) && stage.push(new ChecksDialog(desk)),
  drafts: (desk, view) => stage.push(new DraftsDialog(desk, () => view.showWhole())),
  share: shareDraft,
  help: showKeys,
};

/** Does something at the cell that the player means, by mouse or by key, and keeps the cursor in sight. */
export function atCursor(desk: Desk, view: DraftView, act: () => void): void {
  const { editor } = desk;
  if (!editor.isStroking) editor.moveCursor(desk.aim);
  desk.hover = null;
  const before = editor.cursor;
  act();
  if (!samePoint(editor.cursor, before)) view.reveal(editor.cursor);
  desk.refresh();
}

/** Returns false for an action that is not the editor's own. */
export function perform(desk: Desk, view: DraftView, action: string): boolean {
  const [, manner, heading] = /^(select|move|)(up|down|left|right)$/i.exec(action) ?? [];
  const local = AT_CURSOR[action as EditorAction];
  const command = COMMANDS[action as EditorAction];
  if (heading)
    atCursor(desk, view, () => steer(desk, manner, HEADING_STEPS[heading.toLowerCase() as Heading]));
  if (action === 'confirm') atCursor(desk, view, () => useTool(desk));
  if (heading || action === 'confirm') return true;

  if (desk.editor.isStroking) desk.finishStroke();
  if (local) atCursor(desk, view, () => local(desk));
  else if (command) command(desk, view);
  else if (TOOLS.includes(action as Tool)) desk.chooseTool(action as Tool);
  else return false;
  desk.refresh();
  return true;
}
