import { X } from 'lucide';
import { tOverScreen } from '../messages/languages';
import { inputBegan } from '../platform/input/dispatch';
import type { Signal } from '../platform/signal';
import { button } from './button';
import { el } from './dom';
import { mixedText } from './mixed-text';

const MS_PER_CHARACTER = 45;
const SHORTEST_MS = 1600;
/** In CSS pixels. A message rises this far as it appears. */
const GAP = 8;
const KEPT_ANNOUNCEMENTS = 4;

interface Toast {
  element: HTMLElement;
  timer: number;
  /** The player has pressed something since it appeared. */
  isOld: boolean;
  /** It came from the screen before this one. */
  isCarried: boolean;
}

const toasts = new Set<Toast>();
inputBegan.listen(() => toasts.forEach((shown) => (shown.isOld = true)));

/** A part of the window, in CSS pixels. */
type Area = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

let keptClear: Area | null = null;

/** Messages stand near the top, or else just beneath what they would cover there. */
function placeToasts(): void {
  const stack = document.getElementById('toasts')!;
  if (!stack.firstChild) return;
  stack.style.top = '';
  if (!keptClear) return;
  const { x, y, width, height } = keptClear;
  const covers = ({ left, right, top, bottom }: DOMRect): boolean =>
    left < x + width && right > x && top < y + height + GAP && bottom > y - GAP;
  if ([...stack.children].some((message) => covers(message.getBoundingClientRect())))
    stack.style.top = `${y + height + 2 * GAP}px`;
}

/** Keeps messages off what the player is watching, until the screen changes. */
export function keepToastsClearOf(area: Area): void {
  if (area.x === keptClear?.x && area.y === keptClear.y) return;
  keptClear = area;
  placeToasts();
}

function drop(shown: Toast): void {
  clearTimeout(shown.timer);
  shown.element.remove();
  toasts.delete(shown);
}

function startTimer(shown: Toast): void {
  clearTimeout(shown.timer);
  const readingMs = SHORTEST_MS + shown.element.textContent.length * MS_PER_CHARACTER;
  shown.timer = window.setTimeout(() => drop(shown), readingMs);
}

/** Takes away the messages that came before the player's last press. */
export function dropEarlierToasts(): void {
  for (const shown of toasts) if (shown.isOld) drop(shown);
}

/** For a change of screen. A message from the press that caused the change stays, for its full time. */
export function dropOldToasts(): void {
  dropEarlierToasts();
  for (const shown of toasts) {
    shown.isCarried = true;
    startTimer(shown);
  }
  keptClear = null;
  placeToasts();
}

/** A brief message that replaces this screen's last one. Screen readers hear it. `outdated` takes it away early. */
export function toast(text: string, outdated?: Pick<Signal<unknown>, 'listen'>): void {
  for (const earlier of toasts)
    if (earlier.isOld || !earlier.isCarried || earlier.element.textContent === text) drop(earlier);
  const shown = { element: el('p', { class: 'toast' }, text), timer: 0, isOld: false, isCarried: false };
  toasts.add(shown);
  document.getElementById('toasts')!.append(shown.element);
  placeToasts();
  startTimer(shown);
  const stop = outdated?.listen(() => {
    stop!();
    drop(shown);
  });
}

/** A message that stays until it is dismissed. */
export function warn(text: string): void {
  const dismiss = button({
    label: tOverScreen('shell.dismiss'),
    icon: X,
    look: 'icon',
    onPress: () => shown.remove(),
  });
  const shown = el('div', { class: 'toast warning' }, el('p', {}, text), dismiss);
  document.getElementById('toasts')!.prepend(shown);
  placeToasts();
}

/**
 * Says something to screen readers only. A new element each time makes the same words heard again.
 * `foreign` is the language of the parts that `markForeign` made.
 */
export function announce(text: string, foreign?: string): void {
  const announcer = document.getElementById('announcer')!;
  announcer.append(el('p', {}, ...mixedText(text, foreign)));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild!.remove();
}
