import { contains, samePoint } from '../../../editor/area';
import { interiorOf, sizeOf } from '../../../editor/grid';
import type { Point } from '../../../maze/maze';
import { watchGestures, type Offset } from '../../../platform/input/gestures';
import { dropOldToasts } from '../../../ui/messages';
import { stage } from '../../stage';
import type { Desk } from '../desk';
import type { DraftView } from './draft-view';

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/**
 * One finger or the left button uses the tool, the right button erases, and Alt picks an object up. Two fingers, the
 * middle button, or a drag that starts beside the maze move the view.
 */
export function watchPointer(board: HTMLElement, view: DraftView, desk: Desk): void {
  let stroking: number | null = null;
  let middleAt: Offset | null = null;
  let lastCell: Point | null = null;
  const placeOf = (event: PointerEvent): Offset => ({ x: event.clientX, y: event.clientY });

  board.addEventListener('pointerdown', (event) => {
    // First, so that a field that is being typed in gives its value up before the stroke begins.
    board.focus({ preventScroll: true });
    // On a phone a message lies over the top rows, which are now wanted.
    dropOldToasts();
    const { editor } = desk;
    const cell = (lastCell = view.cellAt(placeOf(event)));
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    if (!event.isPrimary) {
      // The first finger was the start of a pinch, and not a stroke.
      editor.cancelStroke();
      stroking = null;
    } else if (event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      middleAt = placeOf(event);
    } else if (contains({ x: 0, y: 0, ...sizeOf(editor.maze) }, cell)) {
      const tool = event.button === RIGHT_BUTTON ? 'erase' : editor.tool;
      editor.release();
      editor.moveCursor(cell);
      desk.hover = null;
      if (event.altKey) {
        desk.pickBrush();
      } else if (tool !== 'pan') {
        stroking = event.pointerId;
        // A stroke from the border starts when it comes inside, so that a slip there changes nothing.
        if (tool === 'select' || tool === 'rectangle' || samePoint(cell, editor.cursor)) editor.press(tool);
        else desk.hover = cell;
      }
    }
    desk.refresh();
  });

  board.addEventListener('pointermove', (event) => {
    const { editor } = desk;
    const place = placeOf(event);
    if (middleAt) {
      view.drag({ x: place.x - middleAt.x, y: place.y - middleAt.y });
      middleAt = place;
      return stage.requestFrame();
    }
    const cell = view.cellAt(place);
    if (lastCell && samePoint(cell, lastCell)) return;
    lastCell = cell;
    const isInside = contains(interiorOf(editor.maze), cell);
    if (event.pointerId === stroking && (editor.isStroking || isInside)) {
      desk.hover = null;
      editor.moveCursor(cell);
      view.reveal(editor.cursor, 0);
      if (!editor.isStroking) editor.press(event.buttons & RIGHT_BUTTON ? 'erase' : editor.tool);
    } else if (event.pointerType === 'mouse') {
      desk.hover = contains({ x: 0, y: 0, ...sizeOf(editor.maze) }, cell) ? cell : null;
    }
    desk.refreshSoon();
  });

  const lift = (event: PointerEvent): void => {
    middleAt = null;
    if (event.pointerId !== stroking) return;
    stroking = null;
    if (event.type === 'pointercancel') desk.editor.cancelStroke();
    desk.finishStroke();
  };
  board.addEventListener('pointerup', lift);
  board.addEventListener('pointercancel', lift);
  board.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'mouse') return;
    desk.hover = lastCell = null;
    desk.refreshSoon();
  });
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise the click after a tap takes the focus from a new word's spelling, and a quick stroke counts as a fling,
  // which swallows the next tap on a button.
  board.addEventListener('touchstart', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });

  watchGestures(board, {
    drag(by) {
      if (stroking !== null) return;
      view.drag(by);
      stage.requestFrame();
    },
    zoom(factor, around) {
      view.zoom(factor, around);
      stage.requestFrame();
    },
  });
}
