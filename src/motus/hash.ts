/** FNV-1a with MurmurHash3's final mix. Daily words and challenge links depend on it, so it must never change. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Each word's position depends on the seed and the word alone, so taking words out leaves the rest in order. */
export function shuffled(words: readonly string[], seed: string | number): string[] {
  return words
    .map((word) => ({ word, rank: hash(`${seed}:${word}`) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ word }) => word);
}
