import { X } from 'lucide';
import { button } from './button';
import { el } from './dom';
import { shellTexts } from './shell-texts';

const MS_PER_CHARACTER = 45;
const SHORTEST_MS = 1600;
const KEPT_ANNOUNCEMENTS = 4;

let passing: HTMLElement | undefined;

/** For a change of screen, which an earlier screen's message should not outlast. */
export function dropToast(): void {
  passing?.remove();
}

/** A brief message that replaces the one before. Screen readers hear it. */
export function toast(text: string): void {
  dropToast();
  const shown = (passing = el('p', { class: 'toast' }, text));
  document.getElementById('toasts')!.append(shown);
  setTimeout(() => shown.remove(), SHORTEST_MS + text.length * MS_PER_CHARACTER);
}

/** A message that stays until it is dismissed. */
export function warn(text: string): void {
  const dismiss = button({
    label: shellTexts().dismiss,
    icon: X,
    look: 'icon',
    onPress: () => shown.remove(),
  });
  const shown = el('div', { class: 'toast warning' }, el('p', {}, text), dismiss);
  document.getElementById('toasts')!.prepend(shown);
}

/** Says something to screen readers only. A new element each time makes the same words heard again. */
export function announce(text: string, language?: string): void {
  const announcer = document.getElementById('announcer')!;
  announcer.append(el('p', { lang: language }, text));
  if (announcer.childElementCount > KEPT_ANNOUNCEMENTS) announcer.firstElementChild!.remove();
}
