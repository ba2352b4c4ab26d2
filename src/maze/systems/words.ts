import { remove } from '../board';
import { setCounter } from '../journal';
import { ANY_SHIELD } from '../maze';
import { FLOOR, SOLVED, WORDS_SOLVED, type MazeWorld, type WordTarget } from '../world';

const ANY_SHIELD_CODE = ANY_SHIELD.charCodeAt(0);

function isSpelt(world: MazeWorld, { cells, codes }: WordTarget): boolean {
  for (let index = 0; index < cells.length; index++) {
    const entity = world.grid[cells[index]];
    const matches =
      codes[index] === ANY_SHIELD_CODE
        ? world.Shield.number[entity] !== 0
        : world.Glyph.code[entity] === codes[index];
    if (!matches) return false;
  }
  return true;
}

/** Solves every word that is now spelt, and opens its gates. True if there was one. */
export function wordSystem(world: MazeWorld): boolean {
  const { words, counters } = world;
  const solvedBefore = counters[WORDS_SOLVED];
  for (let word = 0; word < words.length; word++) {
    if (counters[SOLVED + word] !== 0 || !isSpelt(world, words[word])) continue;
    setCounter(world, SOLVED + word, 1);
    setCounter(world, WORDS_SOLVED, counters[WORDS_SOLVED] + 1);
    world.events?.push({ type: 'solved', word });
    for (const cell of words[word].gates) {
      const gate = world.grid[cell];
      if (gate !== FLOOR && world.Filter.axes[gate] !== 0) remove(world, gate, 'dissolved');
    }
  }
  return counters[WORDS_SOLVED] !== solvedBefore;
}
