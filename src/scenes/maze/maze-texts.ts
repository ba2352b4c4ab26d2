import { pageLanguage } from '../../messages/translate';
import { shownTitle } from '../../messages/untitled';
import { findPack } from '../../packs/packs';
import { translationOf } from '../../packs/translations';
import { markForeign, markLetter } from '../../ui/mixed-text';
import type { Visit } from './visit';

/** In a translation, whatever is quoted is English, and a letter of the maze is written [a]. */
const QUOTED = /(«\s?)(.+?)(\s?»)/g;
const LETTER = /\[(.)\]/g;

/** How a maze's own texts are shown. The maze itself is never changed, so nothing stored or shared is translated. */
export interface MazeTexts {
  /** The language of its words and of what is left untranslated, if that is known and is not the page's. */
  readonly foreign?: string;
  /** Its title, or a hint, clue, tip or idea, for `setMixedText`. */
  shown(text: string): string;
}

export const AS_WRITTEN: MazeTexts = { shown: (text) => text };

function marked(translation: string): string {
  return translation
    .replace(QUOTED, (_, open: string, quoted: string, close: string) => open + markForeign(quoted) + close)
    .replace(LETTER, (_, letter: string) => markLetter(letter));
}

export function textsOf({ maze, entry, versionOf = entry?.id, wordLanguage }: Visit): MazeTexts {
  const language = pageLanguage();
  if (!versionOf || !findPack(versionOf.split('/')[0]) || language === 'en')
    return {
      shown: (text) => (text && text === maze.title ? shownTitle(text) : text),
      foreign: wordLanguage === language ? undefined : wordLanguage,
    };
  return {
    foreign: 'en',
    shown(text) {
      const translation = translationOf(language, versionOf, text);
      return translation ? marked(translation) : text && markForeign(text);
    },
  };
}
