import { isSolved } from '../../maze/status';
import { FAMILY } from '../families';
import { cellsApart, isLetterCode } from '../layout';
import type { Ban } from '../search/query';

/**
 * The straight-to-the-blanks bot. It may try every order, but each push must head for a blank that wants
 * that letter or one that it flips into, or else leave the letter nearer to such a blank once it has settled.
 */
export const ONLY_TOWARDS_BLANKS: Ban = {
  forbids({ world, target, cell, direction }) {
    const code = world.Glyph.code[target];
    if (!isLetterCode(code)) return false;
    const { words, width } = world;
    const next = cell + world.offsets[direction];
    const settled = world.Position.cell[target];
    for (let word = 0; word < words.length; word++) {
      const { cells, codes } = words[word];
      for (let index = 0; index < cells.length; index++) {
        const blank = cells[index];
        // A word that this very push solved still counts.
        if (FAMILY[codes[index]] !== FAMILY[code] || (isSolved(world, word) && settled !== blank)) continue;
        const before = cellsApart(width, cell, blank);
        if (cellsApart(width, next, blank) < before) return false;
        if (settled >= 0 && cellsApart(width, settled, blank) < before) return false;
      }
    }
    return true;
  },
};
