import { ANY_SHIELD } from '../../maze/maze';
import { FAMILY } from '../families';
import { codeOf } from '../layout';
import type { RoomSearch } from '../search/room-search';

export interface Rival {
  /** The room's word on whose blanks it stands. */
  word: number;
  spelling: string;
  /** The moves that spell it, or null if the work ran out before it was ruled out. */
  moves: string | null;
}

/** The words of this length that could be made from these glyphs, if letters could go anywhere. */
export function anagramsOf(glyphs: Iterable<number>, length: number, dictionary: Iterable<string>): string[] {
  const stock = new Int32Array(128);
  for (const code of glyphs) stock[FAMILY[code]]++;
  const anagrams: string[] = [];
  for (const word of dictionary) {
    if (word.length !== length) continue;
    let taken = 0;
    while (taken < length && stock[FAMILY[word.charCodeAt(taken)]] > 0)
      stock[FAMILY[word.charCodeAt(taken++)]]--;
    if (taken === length) anagrams.push(word);
    while (taken > 0) stock[FAMILY[word.charCodeAt(--taken)]]++;
  }
  return anagrams;
}

/**
 * Every dictionary word that can stand on a word's blanks, other than those that the room asks for there.
 * Each anagram gets an exhaustive search of its own, with `work` to spend, so that dead letters prune it.
 */
export function* rivalsOf(
  search: RoomSearch,
  word: number,
  dictionary: readonly string[],
  work: number,
): Generator<Rival> {
  const { words } = search.maze;
  const { cells } = search.world.words[word];
  if (words[word].spelling.includes(ANY_SHIELD)) return;
  const asked = words.filter((_, index) => String(search.world.words[index].cells) === String(cells));
  for (const spelling of anagramsOf(search.bench.layout, cells.length, dictionary)) {
    if (asked.some((other) => other.spelling === spelling)) continue;
    const codes = Array.from(spelling, codeOf);
    const { result, moves } = search.find({ fewest: 'acts', work, spelling: { cells, codes } });
    if (result !== 'none') yield { word, spelling, moves: result === 'found' ? moves : null };
  }
}
