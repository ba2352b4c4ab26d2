import { fold, type Language } from '../../src/motus/words';
import curation from './curation.json';

/** A word with its feminine and its plurals. Some of these are no words at all, which does no harm. */
const INFLECTIONS: Record<Language, (word: string) => string[]> = {
  en: (word) => [word, `${word}s`],
  fr: (word) => ['', 's', 'x', 'e', 'es', 'ne', 'nes'].map((ending) => word + ending),
  it: (word) =>
    (word.endsWith('o') ? ['o', 'a', 'i', 'e', 'hi', 'he'] : [word.at(-1), 'i']).map(
      (ending) => word.slice(0, -1) + ending,
    ),
};

/** The words that are never answers, without their accents. The name of a people takes all its forms with it. */
export function notAnswers(language: Language): string[] {
  const { peoples, ...others } = curation.notAnswers[language];
  const listed = Object.values(others).flatMap((words) => words.split(' '));
  return [...peoples.split(' ').flatMap(INFLECTIONS[language]), ...listed].map(fold);
}

/** Ordinary words that a recipe drops because they are also names. */
export function alsoAccepted(language: Language): string[] {
  return (curation.alsoAccepted as Partial<Record<Language, string>>)[language]?.split(' ') ?? [];
}
