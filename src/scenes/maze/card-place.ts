import type { Box } from '../stage';

/** A card narrower than this is hard to read. All lengths are in CSS pixels. */
const NARROWEST_CARD = 230;
/** The tallest that a stack of cards usually is. */
const USUAL_HEIGHT = 150;
/** A strip this tall beneath a room holds a card of three lines. */
const USEFUL_STRIP = 70;

export interface CardPlace {
  side: 'above' | 'below' | 'beside';
  /** The most that the cards may take: their width beside the maze, and otherwise their height. */
  room: number;
}

/**
 * Where cards go on the board: off the maze if it leaves room, and otherwise away from the shield. They stay on
 * the side where they `were` while they fit there, so that they do not hop about.
 */
export function placeCards(board: Box, maze: Box, shield: Box, were: CardPlace['side']): CardPlace {
  const beside = board.x + board.width - (maze.x + maze.width);
  const foot = board.y + board.height;
  const strip = foot - (maze.y + maze.height);
  if (beside >= NARROWEST_CARD && strip < USUAL_HEIGHT) return { side: 'beside', room: Math.floor(beside) };
  const free = { above: shield.y - board.y, below: foot - (shield.y + shield.height) };
  const stays = were !== 'beside' && free[were] >= Math.min(USUAL_HEIGHT + shield.height, board.height * 0.4);
  const larger = free.above > free.below ? 'above' : 'below';
  const side = strip >= USEFUL_STRIP ? 'below' : stays ? were : larger;
  return { side, room: Math.max(0, Math.floor(Math.min(free[side], board.height * 0.6))) };
}
