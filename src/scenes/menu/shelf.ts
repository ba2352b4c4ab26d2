import { Trophy } from 'lucide';
import { t } from '../../messages/translate';
import { chapterOf, findPack } from '../../packs/packs';
import { MENU } from '../../platform/input/contexts/menu';
import { playSound } from '../../platform/sound';
import { standingOfVersion } from '../../saves/progress';
import { listingsOf, packText, setName, SETS, type Listing, type MazeSet } from '../../saves/shelves';
import { button, keyPrompt } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { openEnding } from '../ending/open-ending';
import { mazeRow } from './maze-row';
import { prepareToPlay } from './parts';

const OWN_MAZES = { blurb: 'pack.imported.blurb', footnote: 'pack.imported.footnote' };

function solvedText(listings: readonly Listing[]): string {
  const solved = listings.filter((listing) => standingOfVersion(listing.id, listing).best).length;
  return t('menu.solvedCount', { solved, total: listings.length });
}

/** The sets of mazes as tabs, and the mazes of the one on show. It needs nothing of the screen that holds it. */
export class Shelf {
  readonly element = el('section', { class: 'panel shelf', 'aria-label': t('menu.mazes') });
  private shown: MazeSet;
  /** The maze that had the focus last, in each set. */
  private readonly chosen = new Map<MazeSet, string>();

  constructor(selected: string) {
    [this.shown] = selected.split('/');
    this.chosen.set(this.shown, selected);
    this.element.addEventListener('focusin', ({ target }) => {
      const { id } = (target as HTMLElement).dataset;
      if (id) this.chosen.set(this.shown, id);
    });
    this.fill();
  }

  get set(): MazeSet {
    return this.shown;
  }

  /** Where the key for the other game leads. */
  get otherGame(): MazeSet {
    return this.shown === 'xorgramana' ? 'xor' : 'xorgramana';
  }

  show(set: MazeSet): void {
    this.shown = set;
    playSound('menu');
    this.refresh();
    this.prefetch();
  }

  showNeighbour(step: 1 | -1): void {
    this.show(SETS.at((SETS.indexOf(this.shown) + step) % SETS.length)!);
  }

  /** Gets ready to play the set on show. A failure is reported when a maze is chosen. */
  prefetch(): void {
    prepareToPlay(this.shown).catch(() => undefined);
  }

  refresh(): void {
    this.fill();
    this.focus();
  }

  focus(): void {
    const links = [...this.element.querySelectorAll<HTMLElement>('.maze-link')];
    const target =
      links.find(({ dataset }) => dataset.id === this.chosen.get(this.shown)) ??
      links[0] ??
      this.element.querySelector<HTMLElement>('[aria-pressed="true"]')!;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: 'nearest' });
  }

  private tab(set: MazeSet): HTMLElement {
    return el(
      'button',
      {
        type: 'button',
        class: 'tab',
        'aria-pressed': String(set === this.shown),
        onclick: () => this.show(set),
      },
      setName(set),
      set === this.otherGame && keyPrompt(MENU.otherGame),
    );
  }

  private fill(): void {
    const set = this.shown;
    const pack = findPack(set);
    const { blurb, footnote } = pack ?? OWN_MAZES;
    const listings = listingsOf(set);
    const chapters = new Map<string, Listing[]>();
    for (const listing of listings) {
      const name = (pack && chapterOf(pack, listing.key)?.name) ?? '';
      chapters.set(name, [...(chapters.get(name) ?? []), listing]);
    }
    setChildren(
      this.element,
      el(
        'div',
        { class: 'tabs', role: 'group', 'aria-label': t('menu.sets') },
        ...SETS.map((tab) => this.tab(tab)),
      ),
      el(
        'p',
        { class: 'blurb' },
        el('span', {}, packText(blurb)),
        listings.length > 0 && el('span', { class: 'muted' }, solvedText(listings)),
      ),
      el(
        'div',
        { class: 'scrolls' },
        ...[...chapters].flatMap(([name, members]) => [
          name && el('h2', {}, packText(name)),
          el(
            'ol',
            { class: 'maze-list' },
            ...members.map((listing) => mazeRow(listing, () => this.refresh())),
          ),
        ]),
        pack &&
          listings.every((listing) => standingOfVersion(listing.id, listing).best) &&
          button({ label: t('menu.seeEnding'), icon: Trophy, onPress: () => openEnding(set) }),
        footnote && el('p', { class: 'footnote muted' }, packText(footnote)),
      ),
    );
  }
}
