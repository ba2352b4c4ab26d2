import { el, setChildren, type Child } from './dom';

// A text can hold parts in a second language, between Unicode's invisible isolate marks. So they pass through
// messages as any other text does, and become elements with a `lang` only when they are shown.

const MARKED = /\u2068([^\u2069]*)\u2069/;

export function markForeign(text: string): string {
  return `\u2068${text}\u2069`;
}

export function unmarked(text: string): string {
  return text.split(MARKED).join('');
}

/** The parts that `markForeign` made are in the language `lang`. */
export function mixedText(text: string, lang: string | undefined): Child[] {
  return text.split(MARKED).map((part, index) => (index % 2 ? el('span', { lang }, part) : part));
}

/** As `setText`, for `mixedText`. */
export function setMixedText(element: Element, text: string, lang: string | undefined): void {
  if (element.textContent !== unmarked(text)) setChildren(element, ...mixedText(text, lang));
}
