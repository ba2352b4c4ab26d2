import { isMeeting, type Word } from '../../maze/maze';

export type Place = Word['direction'] | 'top' | 'bottom' | 'left' | 'right' | 'middle';

const ENDS = { x: ['left', 'right'], y: ['top', 'bottom'] } as const;

/** What tells a word's blanks from the others of that length among `words`, if there are others and anything does. */
export function placeOf(word: Word, words: readonly Word[]): Place | undefined {
  const rivals = words.filter(
    (other) => other !== word && !isMeeting(other) && other.spelling.length === word.spelling.length,
  );
  if (rivals.length === 0) return undefined;
  if (rivals.every(({ direction }) => direction !== word.direction)) return word.direction;
  for (const axis of word.direction === 'across' ? (['y', 'x'] as const) : (['x', 'y'] as const)) {
    const sides = rivals.map(({ at }) => Math.sign(at[axis] - word.at[axis]));
    if (sides.includes(0)) continue;
    if (!sides.includes(-1)) return ENDS[axis][0];
    if (!sides.includes(1)) return ENDS[axis][1];
    if (sides.length === 2) return 'middle';
  }
  return undefined;
}
