// One tap, double tap or double click acts on one screen only. When the screen changes under a finger, the rest of
// that press is dropped, and a small invisible cover takes further presses at that spot until they stop.
// The rest of the new screen works at once.

const DOUBLE_TAP_MS = 400;
/** Well short of the cover's time, so that a press made after seeing it go always counts. */
const STALLED_TAP_MS = 250;
/** How far apart the halves of a double tap may land, in CSS pixels. */
const DOUBLE_TAP_SLOP = 24;
const CONTROLS = 'button, a[href]';
/** What a browser sends after a touch has ended, to whatever lies there by then. */
const AFTER_PRESS = ['mousedown', 'mouseup', 'click', 'dblclick'] as const;

interface Press {
  x: number;
  y: number;
  /** Null while the finger or button is down. */
  liftedAt: number | null;
  /** It has had its effect, and may have no other. */
  isSpent: boolean;
  /** It is the mouse's, and the press before it was spent. */
  mayBeSecondClick: boolean;
}

let last: Press | null = null;
/** Cleared by a timer, which cannot run while a slow screen is being made for that very press. */
let isFresh = false;
let freshTimer = 0;
let cover: { element: HTMLElement; timer: Animation } | null = null;

export function isGuardingTap(): boolean {
  return cover !== null && !document.hidden;
}

function uncover(): void {
  cover?.timer.cancel();
  cover?.element.remove();
  cover = null;
}

function coverSpot({ x, y }: Press): void {
  uncover();
  const element = document.createElement('div');
  element.className = 'tap-cover';
  const [left, top, side] = [x - DOUBLE_TAP_SLOP, y - DOUBLE_TAP_SLOP, 2 * DOUBLE_TAP_SLOP];
  element.style.cssText = `left: ${left}px; top: ${top}px; width: ${side}px; height: ${side}px`;
  document.body.append(element);
  // Unlike a timeout, an animation starts with the next frame, so a screen that is slow to open does not use it up.
  cover = { element, timer: element.animate(null, DOUBLE_TAP_MS) };
  cover.timer.onfinish = uncover;
}

/** Call when what lies under the player's finger has been replaced. The stage does so at each change of screen. */
export function spendTap(): void {
  if (!last || !(last.liftedAt === null || isFresh || cover)) return;
  last.isSpent = true;
  if (last.liftedAt !== null) coverSpot(last);
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A press that waited out a stall may arrive after the cover has gone, so its own time counts too. */
function followsSpentPress({ target, clientX, clientY, timeStamp }: PointerEvent): boolean {
  if (cover && target === cover.element) return true;
  if (!last?.isSpent || last.liftedAt === null || timeStamp - last.liftedAt > STALLED_TAP_MS) return false;
  return Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP_SLOP;
}

function onPress(event: PointerEvent): void {
  if (!event.isPrimary) return;
  const isSpent = followsSpentPress(event);
  const mayBeSecondClick = event.pointerType === 'mouse' && last?.isSpent === true;
  last = { x: event.clientX, y: event.clientY, liftedAt: null, isSpent, mayBeSecondClick };
  if (isSpent) stop(event);
  else uncover();
}

function onLift(event: PointerEvent): void {
  if (!last || !event.isPrimary) return;
  Object.assign(last, { x: event.clientX, y: event.clientY, liftedAt: event.timeStamp });
  isFresh = true;
  clearTimeout(freshTimer);
  freshTimer = window.setTimeout(() => (isFresh = false), DOUBLE_TAP_MS);
  if (last.isSpent) coverSpot(last);
}

/** Without its numbers: a button that counts up is still the same button. */
function nameOf(element: EventTarget | null): string | undefined {
  const control = element instanceof Element ? element.closest(CONTROLS) : null;
  return (control?.ariaLabel ?? control?.textContent)?.replace(/\d+/g, '');
}

/** A button that vanishes or becomes its opposite, as Pause does, has changed the screen as far as the finger knows. */
function watchForSwap({ target, clientX, clientY }: MouseEvent): void {
  const name = nameOf(target);
  const check = (): void => {
    if (!last?.isSpent && nameOf(document.elementFromPoint(clientX, clientY)) !== name) spendTap();
  };
  // A touch that just misses a button is counted as on it.
  if (name !== undefined && nameOf(document.elementFromPoint(clientX, clientY)) === name)
    addEventListener('click', check, { once: true });
}

export function guardTaps(): void {
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onLift, true);
  addEventListener('pointercancel', () => (last = null), true);
  addEventListener('keydown', () => (last = null), true);
  for (const type of AFTER_PRESS) {
    const onEvent = (event: MouseEvent): void => {
      // A click from the keyboard, a screen reader or a script has no count.
      if (event.detail === 0) return;
      // The system's own count allows for a player who has set a slow double click.
      if (last?.isSpent || (last?.mayBeSecondClick && event.detail > 1)) stop(event);
      else if (type === 'click') watchForSwap(event);
    };
    addEventListener(type, onEvent, true);
  }
}
