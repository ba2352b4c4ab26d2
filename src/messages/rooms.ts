import { FAMILY } from '../rooms/families';
import { codeOf, MAX_ROOM_HEIGHT, MAX_ROOM_WIDTH } from '../rooms/layout';
import type { Idea } from '../rooms/maker/ideas';
import type { Refusal } from '../rooms/maker/request';
import { t } from './translate';

/** Why no room can be made. */
export function refusalText(refusal: Refusal): string {
  if (refusal.code === 'notALetter' && /\s/.test(refusal.character)) return t('rooms.refusal.space');
  return t(`rooms.refusal.${refusal.code}`, { width: MAX_ROOM_WIDTH, height: MAX_ROOM_HEIGHT, ...refusal });
}

/** The idea of a made room for the word `spelling`, in a sentence that a hint can give away. */
export function ideaText({ kind, glyph, other }: Idea, spelling: string): string {
  const isSpare = ![...spelling].some((letter) => FAMILY[codeOf(letter)] === FAMILY[codeOf(glyph)]);
  return t(`rooms.idea.${kind === 'tool' && isSpare ? 'spareTool' : kind}`, { glyph, other });
}
