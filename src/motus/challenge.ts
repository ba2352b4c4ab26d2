import { hash } from './hash';
import { ALPHABET, type Language, WORD_LENGTH } from './words';

const CHECK_LENGTH = 3;
const CODE = /^[0-9]{3}[a-z]{6}$/;

function checkOf(language: Language, word: string): string {
  return String(hash(`${language}:${word}`) % 10 ** CHECK_LENGTH).padStart(CHECK_LENGTH, '0');
}

/** Turns each letter round the alphabet by an amount drawn from the check, so that like words get unlike codes. */
function turn(letters: string, check: string, direction: 1 | -1): string {
  return Array.from(letters, (letter, place) => {
    const amount = 1 + (hash(`${check}:${place}`) % (ALPHABET.length - 1));
    return ALPHABET.at((ALPHABET.indexOf(letter) + direction * amount) % ALPHABET.length);
  }).join('');
}

/** Hides a word from a glance at a link. It holds the word itself, so it outlives changes to the lists. */
export function challengeCode(language: Language, word: string): string {
  const check = checkOf(language, word);
  return check + turn(word, check, 1);
}

/** Null if the code was damaged on its way. */
export function challengeWord(language: Language, code: string): string | null {
  const lower = code.toLowerCase();
  if (!CODE.test(lower)) return null;
  const check = lower.slice(0, CHECK_LENGTH);
  const word = turn(lower.slice(-WORD_LENGTH), check, -1);
  return checkOf(language, word) === check ? word : null;
}
