import type { Clue } from './clues';
import { outcomeOf, type Round, rowsOf, TRIES } from './round';

/** Like the tiles, they differ in shape as well as colour. */
const SYMBOLS: Record<Clue, string> = { g: '🟩', b: '🔵', r: '❌' };

/** A star marks hard mode. */
function scoreOf(round: Round): string {
  return `${outcomeOf(round) === 'won' ? round.turns.length : 'X'}/${TRIES}${round.hard ? '*' : ''}`;
}

/** The score and the clues, without a letter of any word. */
export function resultText(title: string, round: Round): string {
  const rows = rowsOf(round).map(
    ({ clues }) =>
      Array.from(clues, (clue) => SYMBOLS[clue as Clue]).join('') || '➖'.repeat(round.answer.length),
  );
  return [`${title} ${scoreOf(round)}`, ...rows].join('\n');
}

/** A run as a staircase: a line a word, as long as the word, with its score. */
export function runText(title: string, rounds: readonly Round[]): string {
  const lines = rounds.map(
    (round) =>
      `${SYMBOLS[outcomeOf(round) === 'won' ? 'g' : 'r'].repeat(round.answer.length)} ${scoreOf(round)}`,
  );
  return [title, ...lines].join('\n');
}
