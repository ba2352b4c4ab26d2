import './rooms.css';
import { ArrowLeft, Trophy } from 'lucide';
import { materialNamed } from '../../art/materials';
import { lookOf } from '../../art/maze-art';
import { t } from '../../messages/translate';
import type { Arrival } from '../../platform/address';
import { BUTTONS } from '../../platform/input/contexts/common';
import { watchRecords } from '../../platform/records';
import { isWon, nextUnsolvedRoom, resumption, roomChapters, type RoomChapter } from '../../saves/campaign';
import { loadSet } from '../../saves/library';
import { standingOfVersion, WINS } from '../../saves/progress';
import { addressOf, listingsOf, packText, ROOMS, setName } from '../../saves/shelves';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { showBackdrop } from '../backdrop';
import { openEnding } from '../ending/open-ending';
import { Miniature } from '../loops/miniature';
import { PLAY } from '../menu/parts';
import { Screen } from '../screen';
import { bigMazes } from './big-mazes';
import { roomCard, roomPicture } from './room-card';

const TILE_CSS_PIXELS = 18;

/** The map of chapters. Every room is open from the start. */
class RoomsScreen extends Screen {
  private readonly list = el('div', { class: 'chapters scrolls' });
  private readonly totals = el('p', { class: 'muted' });
  private readonly painters = new Map<Element, () => void>();
  private readonly sight = new IntersectionObserver((entries) => this.paint(entries), {
    root: this.list,
    rootMargin: '200px',
  });

  constructor(private readonly from: string | undefined) {
    super('rooms');
    this.title = setName(ROOMS);
  }

  create(): void {
    const back = button({
      label: t('ending.menu'),
      icon: ArrowLeft,
      look: 'quiet',
      binding: BUTTONS.back,
      onPress: () => this.goBack(),
    });
    this.root.append(el('header', {}, back, el('h1', {}, setName(ROOMS)), this.totals), this.list);
    this.fill();
    this.whenClosed(() => this.sight.disconnect());
    this.whenClosed(watchRecords(WINS, () => this.refresh()));
    PLAY.prefetch();
  }

  override layout(): void {
    showBackdrop(this.root);
  }

  override onTop(): void {
    if (this.root.contains(document.activeElement)) return;
    const card =
      this.cardAt(this.from) ??
      this.list.querySelector<HTMLElement>('.is-next') ??
      this.list.querySelector('a')!;
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: 'center' });
  }

  private cardAt(address: string | null | undefined): HTMLElement | undefined {
    return [...this.list.querySelectorAll('a')].find((link) => link.getAttribute('href') === address);
  }

  private refresh(): void {
    const focused = document.activeElement?.getAttribute('href');
    this.fill();
    this.cardAt(focused)?.focus({ preventScroll: true });
  }

  private fill(): void {
    const rooms = listingsOf(ROOMS);
    const medals = rooms.filter((room) => standingOfVersion(room.id, room).hasMedal).length;
    const resumed = resumption()?.listing;
    const next = resumed?.set === ROOMS ? resumed : nextUnsolvedRoom();
    this.totals.textContent = t('room.totals', {
      solved: rooms.filter(isWon).length,
      total: rooms.length,
      medals,
    });
    this.sight.disconnect();
    this.painters.clear();
    setChildren(
      this.list,
      rooms.every(isWon) &&
        button({
          label: t('menu.seeEnding'),
          icon: Trophy,
          look: 'primary',
          onPress: () => openEnding(ROOMS),
        }),
      ...roomChapters().map((chapter) => this.chapter(chapter, next && addressOf(next))),
    );
  }

  private chapter(chapter: RoomChapter, next: string | undefined): HTMLElement {
    const { number, name, blurb, rooms } = chapter;
    const material = materialNamed(chapter.material);
    const cards = rooms.map((room) => roomCard(room, addressOf(room) === next));
    const section = el(
      'section',
      { class: 'panel chapter' },
      el(
        'div',
        { class: 'chapter-heading' },
        el('h2', {}, el('small', {}, t('chapter.number', { number })), ' ', packText(name)),
        el('p', {}, blurb && packText(blurb)),
        el(
          'p',
          { class: 'muted' },
          t('menu.solvedCount', { solved: rooms.filter(isWon).length, total: rooms.length }),
        ),
      ),
      el('div', { class: 'room-cards' }, ...cards),
      bigMazes(chapter, t('chapter.leadsTo')),
    );
    section.style.setProperty('--hue', String(material?.hue ?? 0));
    this.painters.set(section, () => {
      const look = { ...lookOf({ hue: 0, title: '', rules: 'xorgramana' }), arrows: false, material };
      const miniature = new Miniature(look, Math.round(TILE_CSS_PIXELS * devicePixelRatio));
      rooms.forEach(({ id }, index) => cards[index].firstElementChild!.append(roomPicture(id, miniature)));
    });
    this.sight.observe(section);
    return section;
  }

  private paint(entries: readonly IntersectionObserverEntry[]): void {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.painters.get(target)?.();
      this.painters.delete(target);
    }
  }
}

export async function openRooms({ from }: Arrival): Promise<Screen> {
  await loadSet(ROOMS);
  return new RoomsScreen(from);
}
