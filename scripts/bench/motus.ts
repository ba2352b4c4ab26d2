import { readFileSync } from 'node:fs';
import { review } from '../../src/motus/review';
import { knownLetters, TRIES, type Turn } from '../../src/motus/turns';
import {
  type Language,
  LANGUAGES,
  LENGTHS,
  listName,
  WORD_LENGTH,
  type WordList,
} from '../../src/motus/words';

/** The CPU time of a long review: the commonest given letters, and six turns that each rule out little. */
function slowReview(language: Language, length: number, television: boolean): number {
  const path = new URL(`../../public/words/${listName(language, length)}.json`, import.meta.url);
  const { answers } = JSON.parse(readFileSync(path, 'utf8')) as WordList;
  const given = answers.map((answer) => knownLetters({ answer, television, turns: [] }));
  const sizes = given.map((letters) => given.filter((other) => other === letters).length);
  const answer = answers[sizes.indexOf(Math.max(...sizes))];
  const turns = Array.from('hgfvbp'.slice(0, TRIES), (letter): Turn => ({
    word: letter.padStart(length, 'w'),
  }));

  const before = process.cpuUsage();
  Array.from(review({ answer, turns, television }, answers));
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

export function benchMotusReview(): string {
  const lines = LANGUAGES.map((language) => {
    const television = LENGTHS.map((length) => slowReview(language, length, true));
    return `${language} ${slowReview(language, WORD_LENGTH, false)} ms classic, ${television.join('/')} ms at 5 to 9 letters`;
  });
  return `${lines.join('; ')}: CPU time of a review of six wasted turns`;
}
