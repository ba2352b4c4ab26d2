/** A place or a distance in CSS pixels from the window's top left. */
export interface Offset {
  x: number;
  y: number;
}

export interface GestureHandlers {
  tap?(at: Offset): void;
  /** A finger has rested in one place. Return true to take the press, which is then no tap. */
  longPress?(at: Offset): boolean;
  /** One finger or the mouse has moved by `by` since the last call. `isFirst` marks the start of a drag. */
  drag?(by: Offset, isFirst: boolean): void;
  /** A pinch or the wheel. */
  zoom?(factor: number, around: Offset): void;
}

const TAP_SLOP = 10;
const LONG_PRESS_MS = 500;
const WHEEL_PIXELS_PER_DOUBLING = 350;
const PIXELS_PER_WHEEL_LINE = 33;

/** Turns an element's pointer events into taps, drags and zooms. The element needs `touch-action: none`. */
export function watchGestures(element: HTMLElement, handlers: GestureHandlers): void {
  const pointers = new Map<number, Offset>();
  let isTap = false;
  let pressTimer = 0;

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    isTap = pointers.size === 1;
    clearTimeout(pressTimer);
    if (!handlers.longPress || event.pointerType === 'mouse') return;
    pressTimer = window.setTimeout(() => {
      const at = pointers.get(event.pointerId);
      if (at && isTap && handlers.longPress!(at)) pointers.delete(event.pointerId);
    }, LONG_PRESS_MS);
  });

  element.addEventListener('pointermove', (event) => {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.clientX, y: event.clientY };
    const by = { x: to.x - from.x, y: to.y - from.y };
    if (isTap && Math.hypot(by.x, by.y) < TAP_SLOP) return;
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) {
      handlers.drag?.(by, isTap);
    } else if (handlers.zoom) {
      const span = (point: Offset): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
      handlers.drag?.({ x: by.x / 2, y: by.y / 2 }, false);
      handlers.zoom(span(to) / span(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
    isTap = false;
    pointers.set(event.pointerId, to);
  });

  element.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && isTap) handlers.tap?.({ x: event.clientX, y: event.clientY });
  });
  // Otherwise Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
  });
  element.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));

  if (!handlers.zoom) return;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels =
      event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    handlers.zoom!(2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING), { x: event.clientX, y: event.clientY });
  };
  element.addEventListener('wheel', onWheel, { passive: false });
}
