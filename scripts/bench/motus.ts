import { readFileSync } from 'node:fs';
import { review } from '../../src/motus/review';
import { TRIES, type Turn } from '../../src/motus/round';
import { type Language, LANGUAGES, type WordList } from '../../src/motus/words';

/** The most work a review can be: the commonest pair of given letters, and six turns that rule nothing out. */
function slowestReview(language: Language): string {
  const path = new URL(`../../public/words/${language}.json`, import.meta.url);
  const { answers } = JSON.parse(readFileSync(path, 'utf8')) as WordList;
  const fitting = (word: string): number =>
    answers.filter((other) => other[0] === word[0] && other.at(-1) === word.at(-1)).length;
  const sizes = answers.map(fitting);
  const most = Math.max(...sizes);
  const turns = new Array<Turn>(TRIES).fill({ forfeit: 'clock' });

  const before = process.cpuUsage();
  Array.from(review({ answer: answers[sizes.indexOf(most)], turns }, answers));
  const { user, system } = process.cpuUsage(before);
  return `${language} ${Math.round((user + system) / 1000)} ms (${most} answers)`;
}

export function benchMotusReview(): string {
  return `${LANGUAGES.map(slowestReview).join(', ')}: CPU time of the slowest review`;
}
