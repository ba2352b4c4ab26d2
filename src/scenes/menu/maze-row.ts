import { Check, Film, Medal, Trash2 } from 'lucide';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { gamesOf, progressOf } from '../../saves/games';
import { forgetMaze } from '../../saves/kept';
import type { Standing } from '../../saves/progress';
import { addressOf, type Listing } from '../../saves/shelves';
import { button, icon } from '../../ui/button';
import { el, type Child } from '../../ui/dom';
import { ask } from '../dialogs/dialog';
import { PLAY } from './parts';
import { rowPicture } from './row-picture';

function stateText({ id, par }: Listing, { best, isBestOutdated }: Standing): string {
  const game = gamesOf(id)[0]?.game;
  const { status, moves } = game ? progressOf(game) : { status: 'playing', moves: 0 };
  return [
    best &&
      (isBestOutdated
        ? t('menu.solvedEarlier')
        : t('menu.best', { moves: best.moves.length, helped: best.helped })),
    moves > 0 && status !== 'won' && t('menu.underWay', { status, moves }),
    par && t('menu.par', { par }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function watchBest(listing: Listing, { best, isBestOutdated }: Standing): void {
  if (isBestOutdated) PLAY.use(({ watchOutdated }) => watchOutdated(best!, listing.id));
  else navigate(addressOf(listing), { watch: { moves: best!.moves, isOwn: !best!.helped } });
}

export function confirmRemoval(title: string, warning: string, remove: () => void): void {
  ask({
    heading: t('menu.removeQuestion', { title }),
    body: [warning],
    answers: [{ label: t('menu.keep') }, { label: t('menu.remove'), look: 'danger', onPress: remove }],
  });
}

/** What a maze's row in the list holds. */
export function mazeRow(listing: Listing, standing: Standing, onRemoved: () => void): Child[] {
  const { id, set, key, number, title } = listing;
  const remove = (): void => {
    forgetMaze(key);
    onRemoved();
  };
  const badge = standing.hasMedal
    ? { shape: Medal, look: 'medal', name: t('menu.medal') }
    : { shape: Check, look: 'solved', name: t('menu.solved') };
  const link = el(
    'a',
    { class: 'maze-link', href: addressOf(listing), 'data-id': id },
    rowPicture(listing),
    el(
      'span',
      { class: 'maze-names' },
      el('strong', {}, number ? t('menu.numbered', { number, title }) : title),
      el('span', { class: 'muted' }, stateText(listing, standing)),
    ),
    standing.best &&
      el(
        'span',
        {
          class: `badge ${badge.look}`,
          role: 'img',
          'aria-label': badge.name,
          title: badge.name,
        },
        icon(badge.shape),
      ),
  );
  return [
    link,
    standing.best &&
      button({
        label: t('menu.watchBest', { title }),
        icon: Film,
        look: 'icon',
        onPress: () => watchBest(listing, standing),
      }),
    set === 'imported' &&
      button({
        label: t('menu.removeNamed', { title }),
        icon: Trash2,
        look: 'icon',
        onPress: () => confirmRemoval(title, t('menu.removeWarning'), remove),
      }),
  ];
}
