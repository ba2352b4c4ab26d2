import './offer-card.css';
import { X } from 'lucide';
import type { Game } from '../../game/game';
import { t } from '../../messages/translate';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import type { Visit } from './visit';

/** A card that gives way to the game. The prompt goes on making the same offers. */
export function offerCard(
  { text, offers }: NonNullable<Visit['card']>,
  game: Pick<Game, 'changed'>,
  onDismissed: () => void,
): HTMLElement {
  const dismiss = (): void => {
    card.remove();
    onDismissed();
  };
  const card = el(
    'div',
    { class: 'card offer-card', role: 'group', 'aria-label': text },
    el('p', {}, text),
    ...offers.map(button),
    button({ label: t('play.dismiss'), icon: X, look: 'icon', onPress: dismiss }),
  );
  game.changed.listen(() => card.remove());
  return card;
}
