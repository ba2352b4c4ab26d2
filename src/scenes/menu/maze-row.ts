import { Check, Film, Medal, Trash2 } from 'lucide';
import { picture } from '../../art/picture';
import { paintThumbnail } from '../../art/thumbnail';
import { mazeWith } from '../../maze/maze';
import { t } from '../../messages/translate';
import { navigate } from '../../platform/address';
import { loadGame, progressOf } from '../../saves/games';
import { forgetMaze } from '../../saves/imported';
import { standingOfVersion, type Standing } from '../../saves/progress';
import { addressOf, type Listing } from '../../saves/shelves';
import { button, icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { ask } from '../dialogs/dialog';
import { PLAY } from './parts';

function stateText({ id, fingerprint, par }: Listing, { best, isBestOutdated }: Standing): string {
  const game = loadGame(`${id}@${fingerprint}`);
  const { status, moves } = game ? progressOf(game) : { status: 'playing', moves: 0 };
  return [
    best &&
      (isBestOutdated
        ? t('menu.solvedEarlier')
        : t('menu.best', { moves: best.moves.length, helped: best.helped })),
    moves > 0 && status !== 'won' ? t('menu.underWay', { status, moves }) : !best && t('menu.notStarted'),
    par && t('menu.par', { par }),
  ]
    .filter(Boolean)
    .join(' · ');
}

function watchBest(listing: Listing, { best, isBestOutdated }: Standing): void {
  if (isBestOutdated) PLAY.use(({ watchOutdated }) => watchOutdated(best!));
  else navigate(addressOf(listing), { watch: { moves: best!.moves, isOwn: !best!.helped } });
}

function confirmRemoval({ key, title }: Listing, onRemoved: () => void): void {
  const remove = (): void => {
    forgetMaze(key);
    onRemoved();
  };
  ask({
    heading: t('menu.removeQuestion', { title }),
    body: [t('menu.removeWarning')],
    answers: [{ label: t('menu.keep') }, { label: t('menu.remove'), look: 'danger', onPress: remove }],
  });
}

export function mazeRow(listing: Listing, onRemoved: () => void): HTMLElement {
  const { id, set, key, title, hue, start, preview } = listing;
  const standing = standingOfVersion(id, listing);
  const badge = standing.hasMedal
    ? { shape: Medal, look: 'medal', name: t('menu.medal') }
    : { shape: Check, look: 'solved', name: t('menu.solved') };
  const link = el(
    'a',
    { class: 'maze-link', href: addressOf(listing), 'data-id': id },
    picture((brush) => paintThumbnail(brush, mazeWith({ title, hue, start, grid: preview })), 54),
    el(
      'span',
      { class: 'maze-names' },
      el('strong', {}, set === 'imported' ? title : t('menu.numbered', { number: key, title })),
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
  return el(
    'li',
    {},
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
        onPress: () => confirmRemoval(listing, onRemoved),
      }),
  );
}
