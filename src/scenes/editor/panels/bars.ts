import {
  ArrowLeft,
  Brush,
  CircleHelp,
  ClipboardPaste,
  Copy,
  Crosshair,
  Eraser,
  FolderOpen,
  Hand,
  PaintBucket,
  Play,
  Redo2,
  Scan,
  Scissors,
  Share2,
  Square,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
  WandSparkles,
  WholeWord,
  ZoomIn,
  ZoomOut,
  type IconNode,
} from 'lucide';
import { sizeOf } from '../../../editor/grid';
import { TOOLS, type Tool } from '../../../editor/tools';
import { t, type MessageId } from '../../../messages/translate';
import { shownTitle } from '../../../messages/untitled';
import { navigate } from '../../../platform/address';
import type { Binding, InputTarget } from '../../../platform/input/context';
import { EDITOR, type EditorAction } from '../../../platform/input/contexts/editor';
import { button, type ButtonSpec } from '../../../ui/button';
import { el, setText } from '../../../ui/dom';
import { holdButton } from '../../../ui/hold-button';
import { advice, cellCaption } from '../captions';
import type { Desk } from '../desk';
import { setPressed, type Part } from './controls';

const TOOL_ICONS: Record<Tool, IconNode> = {
  paint: Brush,
  rectangle: Square,
  fill: PaintBucket,
  erase: Eraser,
  select: SquareDashedMousePointer,
  word: WholeWord,
  pan: Hand,
};

/** The actions that have a button, and so a name. */
type Command = {
  [Action in EditorAction]: `editor.do.${Action}` extends MessageId ? Action : never;
}[EditorAction];

function command(
  target: InputTarget,
  action: Command,
  icon: IconNode,
  look: ButtonSpec['look'] = 'icon',
): HTMLButtonElement {
  const binding: Binding = EDITOR[action];
  const spec = { label: t(`editor.do.${action}`), icon, look, binding };
  return binding.repeats
    ? holdButton(target, action, spec)
    : button({ ...spec, onPress: () => target.onAction(action, false) });
}

export function topBar(desk: Desk, target: InputTarget): Part {
  const [title, size] = [el('h1'), el('span', { class: 'muted' })];
  const undo = command(target, 'undo', Undo2);
  const redo = command(target, 'redo', Redo2);
  return {
    element: el(
      'div',
      { class: 'top-bar' },
      button({ label: t('editor.do.menu'), icon: ArrowLeft, look: 'icon', onPress: () => navigate('#/') }),
      command(target, 'drafts', FolderOpen, 'quiet'),
      el('div', { class: 'heading' }, title, size),
      undo,
      redo,
      command(target, 'help', CircleHelp),
      command(target, 'share', Share2, 'quiet'),
      command(target, 'playFromCursor', Crosshair),
      command(target, 'play', Play, 'primary'),
    ),
    update() {
      const { maze, history } = desk.editor;
      const { width, height } = sizeOf(maze);
      setText(title, shownTitle(maze.title));
      setText(size, `${width}×${height}`);
      // A button that was really disabled while held might never hear that it was let go.
      undo.ariaDisabled = String(!history.canUndo);
      redo.ariaDisabled = String(!history.canRedo);
    },
  };
}

export function toolBar(desk: Desk, target: InputTarget): Part {
  const buttons = TOOLS.map((tool) => {
    const control = command(target, tool, TOOL_ICONS[tool]);
    control.append(el('span', { class: 'tool-name' }, t(`editor.do.${tool}`)));
    return control;
  });
  return {
    element: el('div', { class: 'tool-bar', role: 'group', 'aria-label': t('editor.tools') }, ...buttons),
    update: () => buttons.forEach((control, index) => setPressed(control, TOOLS[index] === desk.editor.tool)),
  };
}

/** Below the board: what is under the cursor, what the tool does, and the buttons for the selection and the view. */
export function footBar(desk: Desk, target: InputTarget): Part {
  const [cell, hint] = [el('p'), el('p', { class: 'muted' })];
  const clipboard = el(
    'div',
    { class: 'clipboard' },
    command(target, 'makeRoom', WandSparkles),
    command(target, 'cut', Scissors),
    command(target, 'copy', Copy),
    command(target, 'paste', ClipboardPaste),
    command(target, 'clear', Trash2),
  );
  const zoom = el(
    'div',
    { class: 'zoom' },
    command(target, 'zoomOut', ZoomOut),
    command(target, 'zoomIn', ZoomIn),
    command(target, 'zoomToFit', Scan),
  );
  return {
    element: el('div', { class: 'foot-bar' }, el('div', { class: 'caption' }, cell, hint), clipboard, zoom),
    update() {
      setText(cell, cellCaption(desk));
      setText(hint, advice(desk));
      clipboard.hidden = desk.editor.tool !== 'select';
    },
  };
}
