import { fold, type Language, PLAIN_WORD, type WordList } from '../../src/motus/words';
import curation from './curation.json';

/** What a language's packages offer, with accents and at any length. */
export interface Sources {
  accepted: string[];
  /** Most frequent first, which settles the spelling shown when two differ only in their accents. */
  answers: string[];
  offensive: string[];
}

export interface Recipe {
  /** The packages whose licences travel with the list. */
  packages: string[];
  read: () => Sources;
}

/** A capital marks a name or an abbreviation. */
export function isPlayable(word: string): boolean {
  return word.length <= 6 && word === word.toLowerCase() && PLAIN_WORD.test(fold(word));
}

export function buildList(language: Language, sources: Sources): WordList {
  const curated = Object.values(curation.notAnswers[language]).flatMap((words) => words.split(' '));
  const banned = new Set([...sources.offensive, ...curated].map(fold));
  const restored = (curation.alsoAccepted as Partial<Record<Language, string>>)[language]?.split(' ') ?? [];

  const answers = new Map<string, string>();
  for (const spelling of sources.answers.filter(isPlayable)) {
    const word = fold(spelling);
    if (!banned.has(word) && !answers.has(word)) answers.set(word, spelling);
  }
  const accepted = [...sources.accepted, ...restored].filter(isPlayable).map(fold);
  const sorted = [...answers.keys()].sort();
  return {
    answers: sorted,
    accepted: [...new Set([...accepted, ...sorted])].sort(),
    spellings: Object.fromEntries(
      sorted.filter((word) => answers.get(word) !== word).map((word) => [word, answers.get(word)!]),
    ),
  };
}
