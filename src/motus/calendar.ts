import { hash, shuffled } from './hash';

// A calendar is a fixed ring of days, each holding the hash of a word. It is made once and never from the list of the
// moment, so a word that joins the list takes no day, and one that leaves it gives up only its own.

const RADIX = 36;
/** The golden section: the stand-ins of nearby days lie far from them, and from each other. */
const STAND_IN_STEP = 0.382;

function markOf(seed: string, word: string): number {
  return hash(`${seed}:${word}`);
}

/** The words' hashes in rising order, each written as its distance from the last. */
export function makeCalendar(words: readonly string[], seed: string): string {
  const marks = shuffled(words, seed).map((word) => markOf(seed, word));
  return marks.map((mark, index) => (mark - (marks[index - 1] ?? 0)).toString(RADIX)).join(' ');
}

/** The word on each day of the ring, and nothing where it is no longer an answer. */
function readCalendar(calendar: string, answers: readonly string[], seed: string): (string | undefined)[] {
  const byMark = new Map(answers.map((word) => [markOf(seed, word), word]));
  let mark = 0;
  return calendar.split(' ').map((distance) => byMark.get((mark += parseInt(distance, RADIX))));
}

/** The word of the numbered day. A list that has no calendar is gone through in a shuffled order. */
export function wordOnDay(day: number, answers: readonly string[], seed: string, calendar = ''): string {
  const ring = calendar ? readCalendar(calendar, answers, seed) : [];
  const step = Math.ceil(ring.length * STAND_IN_STEP);
  for (let tries = 0; tries < ring.length; tries++) {
    const word = ring[(day + tries * step) % ring.length];
    if (word) return word;
  }
  return shuffled(answers, seed)[day % answers.length];
}
