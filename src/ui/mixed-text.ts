import { el, setChildren, type Child } from './dom';

// A text can hold parts in a second language, and letters of the maze, between Unicode's invisible isolate marks.
// So they pass through messages as any other text does, and become elements only when they are shown.

const [FOREIGN, LETTER, END] = ['\u2068', '\u2066', '\u2069'];
const MARKED = new RegExp(`([${FOREIGN}${LETTER}][^${END}]*)${END}`);
const EVERY_MARKED = new RegExp(MARKED, 'g');

export function markForeign(text: string): string {
  return FOREIGN + text + END;
}

/** It is set in bold, since a lone letter can be a word too, as in the Italian "la a e la e". */
export function markLetter(letter: string): string {
  return LETTER + letter + END;
}

export function unmarked(text: string): string {
  return text.replace(EVERY_MARKED, (_, part: string) => part.slice(1));
}

/** The parts that `markForeign` made are in the language `lang`. */
export function mixedText(text: string, lang: string | undefined): Child[] {
  return text.split(MARKED).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith(LETTER)
      ? el('b', { class: 'named-letter', translate: 'no' }, part.slice(1))
      : el('span', { lang }, part.slice(1));
  });
}

/** As `setText`, for `mixedText`. */
export function setMixedText(element: Element, text: string, lang: string | undefined): void {
  if (element.textContent !== unmarked(text)) setChildren(element, ...mixedText(text, lang));
}
