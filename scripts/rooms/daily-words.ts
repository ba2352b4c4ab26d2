import { fold, type Language } from '../../src/motus/words';
import { commonWords } from '../words/lists';
import chosen from './daily-words.json';

/** The calendar's words of one length: those chosen for being plain and pleasant that Motus also counts as common. */
export function dailyWords(language: Language, length: number): string[] {
  const common = new Set(commonWords(language, length));
  return [...new Set(fold(chosen[language]).split(' '))].filter((word) => common.has(word));
}
