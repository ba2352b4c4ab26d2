import { MAX_MOVE_LIST } from '../maze/moves';
import { excerpt, FormatError, type Place } from './reading';

function placeInText(text: string, offset: number): Place {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}

/** Reads moves in any case, with any white space. `locate` gives the place of an offset in `text`. */
export function readMoveList(
  text: string,
  locate = (offset: number): Place => placeInText(text, offset),
): string {
  let count = 0;
  for (const { 0: character, index } of text.matchAll(/\S/gu)) {
    count++;
    if (!'lrudsLRUDS'.includes(character)) {
      throw new FormatError(locate(index), {
        code: 'badMove',
        values: { number: count, found: excerpt(character) },
      });
    }
    if (count > MAX_MOVE_LIST) {
      throw new FormatError(locate(index), { code: 'tooManyMoves', values: { limit: MAX_MOVE_LIST } });
    }
  }
  return text.replace(/\s+/g, '').toLowerCase();
}
