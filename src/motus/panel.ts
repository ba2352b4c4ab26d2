import { ALPHABET } from './words';

/** A to Z, then the two arrows. */
export const PANEL_KEYS: readonly string[] = [...ALPHABET, 'submit', 'correct'];
export const PANEL_COLUMNS = 7;

/** The cursor wraps round each edge, so no key is more than five steps away. */
export function moveCursor(cursor: number, across: number, down: number): number {
  const rows = PANEL_KEYS.length / PANEL_COLUMNS;
  const column = (cursor + across + PANEL_COLUMNS) % PANEL_COLUMNS;
  const row = (Math.floor(cursor / PANEL_COLUMNS) + down + rows) % rows;
  return row * PANEL_COLUMNS + column;
}
