import { fold, type Language, WORD_LENGTH, type WordList } from '../../src/motus/words';
import { alsoAccepted, notAnswers } from './curation';
import { english } from './english';
import { french } from './french';
import { italian } from './italian';
import { LONGEST, playedForm, type Recipe, SHORTEST } from './recipe';

export const RECIPES: Record<Language, Recipe> = { en: english, fr: french, it: italian };

/** Counted before the curation, so that taking a word out never lets in one that has not been read. */
const MOST_CANDIDATES = 1200;

interface Vocabulary {
  /** Each with its spelling, which is the plain one if that is a word too. */
  accepted: Map<string, string>;
  /** Each with its spelling, most frequent first. */
  candidates: Map<string, string>;
  banned: Set<string>;
}

const vocabularies = new Map<Language, Vocabulary>();

function readVocabulary(language: Language): Vocabulary {
  const sources = RECIPES[language].read();
  const candidates = new Map<string, string>();
  for (const spelling of sources.answers) {
    const word = playedForm(spelling);
    if (word && !candidates.has(word)) candidates.set(word, spelling);
  }
  const accepted = new Map<string, string>();
  for (const spelling of [...sources.accepted, ...alsoAccepted(language)]) {
    const word = playedForm(spelling);
    if (word && (word === spelling || !accepted.has(word))) accepted.set(word, spelling);
  }
  return {
    accepted,
    candidates,
    banned: new Set([...sources.unfit.map(fold), ...notAnswers(language)]),
  };
}

/** Expanding a dictionary takes seconds, so it is done once for all lengths. */
function vocabularyOf(language: Language): Vocabulary {
  if (!vocabularies.has(language)) vocabularies.set(language, readVocabulary(language));
  return vocabularies.get(language)!;
}

/** The common, inoffensive words of a length, most frequent first. */
export function commonWords(language: Language, length: number): string[] {
  if (!Number.isInteger(length) || length < SHORTEST || length > LONGEST)
    throw new RangeError(`Word lists have ${SHORTEST} to ${LONGEST} letters, not ${length}`);
  const { candidates, banned } = vocabularyOf(language);
  return [...candidates.keys()]
    .filter((word) => word.length === length)
    .slice(0, length === WORD_LENGTH ? Infinity : MOST_CANDIDATES)
    .filter((word) => !banned.has(word));
}

/** A language's words of one length, from 3 to 9 letters, in alphabetical order. */
export function wordList(language: Language, length: number): WordList {
  const answers = commonWords(language, length).sort();
  const { accepted, candidates } = vocabularyOf(language);
  const isAnswer = new Set(answers);
  const others = [...accepted.keys()].filter((word) => word.length === length && !isAnswer.has(word)).sort();
  return {
    answers,
    accepted: [...others, ...answers].sort(),
    spellings: Object.fromEntries(
      answers.filter((word) => candidates.get(word) !== word).map((word) => [word, candidates.get(word)!]),
    ),
    accented: others.filter((word) => accepted.get(word) !== word).map((word) => accepted.get(word)!),
  };
}
