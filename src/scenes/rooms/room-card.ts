import { Check, Medal } from 'lucide';
import { keptCanvas } from '../../art/canvas';
import { isMeeting, type Maze } from '../../maze/maze';
import { createMazeWorld } from '../../maze/play';
import { t } from '../../messages/translate';
import { findEntry } from '../../saves/library';
import { standingOfVersion } from '../../saves/progress';
import { addressOf, type Listing } from '../../saves/shelves';
import { icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { Shown } from '../board/shown';
import type { Miniature } from '../loops/miniature';

/** The room as it opens. */
export function roomPicture(id: string, miniature: Miniature): HTMLCanvasElement {
  const world = createMazeWorld(findEntry(id)!.maze);
  const { tileSize } = miniature;
  return keptCanvas(world.width * tileSize, world.height * tileSize, (brush) =>
    miniature.draw(brush, new Shown(world), world.width),
  );
}

/** Until the room is solved, the page holds only the length of each word. */
function wordsOf({ words }: Maze, isSolved: boolean): HTMLElement {
  const spellings = words.filter((word) => !isMeeting(word)).map(({ spelling }) => spelling);
  if (isSolved)
    return el('span', { class: 'room-words', lang: 'en', translate: 'no' }, spellings.join(' · '));
  const blanks = spellings.map((spelling) => el('span', {}, ...[...spelling].map(() => el('i'))));
  return el('span', { class: 'room-words unsolved' }, ...blanks);
}

/** A room on the map. Its picture is left empty, for `roomPicture` to fill when it comes into sight. */
export function roomCard(listing: Listing, isNext: boolean): HTMLElement {
  const { id, key, title } = listing;
  const { best, hasMedal } = standingOfVersion(id, listing);
  const name = t(hasMedal ? 'menu.medal' : 'menu.solved');
  return el(
    'a',
    { class: `room-card ${isNext ? 'is-next' : ''}`, href: addressOf(listing), 'data-id': id },
    el('span', { class: 'room-picture', 'aria-hidden': 'true' }),
    el('span', { class: 'room-title' }, t('menu.numbered', { number: key, title })),
    wordsOf(findEntry(id)!.maze, best !== null),
    best &&
      el(
        'span',
        { class: `badge ${hasMedal ? 'medal' : 'solved'}`, role: 'img', 'aria-label': name, title: name },
        icon(hasMedal ? Medal : Check),
      ),
  );
}
