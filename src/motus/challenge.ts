import { hash } from './hash';
import { ALPHABET, type Language } from './words';

const CHECK_LENGTH = 3;
const CODE = /^[0-9]{3}[a-z]{5,9}$/;
/** What a sentence or a chat program leaves at the end of a link, plain or escaped. */
const TRAILING = /(?:[^a-z0-9%]|%[0-9a-f]{2})+$/;
const LONGEST_LINK = 100;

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
  const lower = code.length > LONGEST_LINK ? '' : code.toLowerCase().replace(TRAILING, '');
  if (!CODE.test(lower)) return null;
  const check = lower.slice(0, CHECK_LENGTH);
  const word = turn(lower.slice(CHECK_LENGTH), check, -1);
  return checkOf(language, word) === check ? word : null;
}
