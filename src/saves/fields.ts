import * as v from 'valibot';

// What several kinds of record have in common.

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const Moves = v.pipe(v.string(), v.regex(/^[lruds]*$/));

/** A merge that keeps whichever record has the later time in this field. */
export function laterBy<T extends Partial<Record<Field, number>>, Field extends string>(
  field: Field,
): (here: T, incoming: T) => T {
  return (here, incoming) => ((incoming[field] ?? 0) > (here[field] ?? 0) ? incoming : here);
}

let lastTime = 0;

/** Later than every other time that this page has stored, even within one millisecond. */
export function nextTime(): number {
  return (lastTime = Math.max(Date.now(), lastTime + 1));
}
