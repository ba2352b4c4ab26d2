import type { Clue } from './clues';
import { outcomeOf, type Round, rowsOf, TRIES } from './round';
import { WORD_LENGTH } from './words';

/** Like the tiles, they differ in shape as well as colour. */
const SYMBOLS: Record<Clue, string> = { g: '🟩', b: '🔵', r: '❌' };
const FORFEITED_ROW = '➖'.repeat(WORD_LENGTH);

/** The score and the clues, without a letter of any word. */
export function resultText(title: string, round: Round): string {
  const score = outcomeOf(round) === 'won' ? round.turns.length : 'X';
  const rows = rowsOf(round).map(
    ({ clues }) => Array.from(clues, (clue) => SYMBOLS[clue as Clue]).join('') || FORFEITED_ROW,
  );
  return [`${title} ${score}/${TRIES}`, ...rows].join('\n');
}
