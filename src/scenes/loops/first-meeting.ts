import { X } from 'lucide';
import { lookOf } from '../../art/maze-art';
import type { Game } from '../../game/game';
import { ruleSetOf } from '../../maze/rule-sets';
import { t } from '../../messages/translate';
import { behavioursOf } from '../../rooms/behaviours';
import { metBehaviours, recordMet } from '../../saves/met';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { isSingleRoom } from '../maze/single-room';
import type { Visit } from '../maze/visit';
import { Loop, loopMiniature } from './loop';

/**
 * A card with the loops of whatever acts in a room for the first time, or null if nothing does. It stays while the
 * player is in the room, and a loop is remembered once they have moved with it on show.
 */
export function firstMeeting(
  { id, maze, material, teachesNothing }: Visit,
  game: Pick<Game, 'changed'>,
  closed: AbortSignal,
  refocus: () => void,
): HTMLElement | null {
  if (!id || teachesNothing || !isSingleRoom(maze) || !ruleSetOf(maze).hasWords) return null;
  const met = metBehaviours();
  // The latest to be taught is the likeliest to be the room's point, so it goes first.
  const fresh = behavioursOf(maze)
    .filter((behaviour) => !met.includes(behaviour))
    .reverse();
  if (fresh.length === 0) return null;
  const loop = new Loop(fresh, loopMiniature({ ...lookOf(maze), material }), closed);
  let recorded = 0;
  game.changed.listen(() => {
    const { begun } = loop;
    if (begun.length > recorded) recordMet(begun);
    recorded = begun.length;
  });
  const dismiss = (): void => {
    recordMet(fresh);
    card.remove();
  };
  const card = el(
    'aside',
    // The keys stay with the board, where Enter switches shields.
    { class: 'first-meeting', 'aria-label': t('loop.new'), onclick: refocus },
    loop.element,
    button({ label: t('play.dismiss'), icon: X, look: 'icon', onPress: dismiss }),
  );
  return card;
}
