import './big-mazes.css';
import { t } from '../../messages/translate';
import { findListing, type RoomChapter } from '../../saves/campaign';
import { addressOf, setName } from '../../saves/shelves';
import { el } from '../../ui/dom';

/** Links to the big mazes that a chapter prepares the player for. */
export function bigMazes({ leadsTo = [] }: RoomChapter, invitation: string): HTMLElement {
  const links = leadsTo
    .flatMap((id) => findListing(id) ?? [])
    .map((maze) =>
      el(
        'a',
        { class: 'button', href: addressOf(maze) },
        el(
          'span',
          {},
          maze.title,
          ' ',
          el('small', { class: 'muted' }, t('chapter.bigMaze', { set: setName(maze.set), number: maze.key })),
        ),
      ),
    );
  return el('div', { class: 'big-mazes' }, el('p', {}, invitation), ...links);
}
