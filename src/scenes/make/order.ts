import { withIdea } from '../../editor/made-room';
import type { Maze } from '../../maze/maze';
import { refusalText } from '../../messages/rooms';
import { t } from '../../messages/translate';
import { refusalOf, spellingOf, type MadeRoom } from '../../rooms/maker/request';
import type { Order } from '../../saves/made';

/** A maze file holds no control characters, and no white space at the ends of a value. */
export const clueOf = ({ clue }: Order): string => clue.replace(/[\p{Cc}\s]+/gu, ' ').trim();

/** Why no room can be made, or ''. */
export function faultOf(order: Order, outline?: readonly string[]): string {
  if (order.word.trim() === '') return t('make.empty');
  const refusal = refusalOf({ ...order, outline });
  if (refusal) return refusalText(refusal);
  const isTold = spellingOf(order.clue)
    .split(/[^a-z]+/)
    .includes(spellingOf(order.word));
  return isTold ? t('make.clueTells') : '';
}

/**
 * What someone who does not know the word needs to be told. With no clue, the letters are enough only for a word of
 * the dictionary that has no rival in the room. Otherwise the first letter is given.
 */
function taskOf(order: Order, room: MadeRoom, dictionary: readonly string[] | null): string {
  const spelling = spellingOf(order.word);
  const values = { kind: order.kind, first: spelling[0].toUpperCase() };
  if (clueOf(order)) return t('make.task.clue');
  if (order.kind === 'name') return t('make.task.name', values);
  if (dictionary && !dictionary.includes(spelling)) return t('make.task.unlisted', values);
  return t(dictionary && room.isAsAsked ? 'make.task.word' : 'make.task.begins', values);
}

/** The room as it is played and sent. No text of it holds the word. */
export function withTexts(
  room: MadeRoom,
  order: Order,
  dictionary: readonly string[] | null,
  hue: number,
): Maze {
  const title = t('make.roomTitle', { number: room.maze.title });
  return { ...withIdea(room), title, hue, hint: taskOf(order, room, dictionary) };
}
