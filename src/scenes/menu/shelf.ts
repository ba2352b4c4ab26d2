import { FolderOpen, Trophy } from 'lucide';
import { t } from '../../messages/translate';
import { findPack } from '../../packs/packs';
import { MENU } from '../../platform/input/contexts/menu';
import { playSound } from '../../platform/sound';
import { changedElsewhere } from '../../platform/storage';
import { standingOfVersion } from '../../saves/progress';
import { listingsOf, packText, setName, SHELVED_SETS, type Listing, type MazeSet } from '../../saves/shelves';
import { button, keyPrompt } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { openEnding } from '../ending/open-ending';
import { mazeRow } from './maze-row';
import { OwnMazes } from './own-mazes';
import { prepareToPlay } from './parts';
import { RowFiller, type PendingRow } from './row-filler';
import { sectionHeading, sectionsOf } from './sections';

const OWN_MAZES = { blurb: 'pack.imported.blurb', footnote: 'pack.imported.footnote' };

interface ShelfHost {
  onRemoved(): void;
  chooseFiles(): void;
}

/** The sets of mazes as tabs, and the mazes of the one on show. */
export class Shelf {
  readonly element = el('section', { class: 'panel shelf', 'aria-label': t('menu.mazes') });
  private shown: MazeSet;
  /** The maze that had the focus last, in each set. */
  private readonly chosen = new Map<MazeSet, string>();
  private readonly filler = new RowFiller();
  private readonly own = new OwnMazes(() => this.closed.aborted || this.refresh());
  private isStale = false;

  /** It opens on the maze with the id `selected`, and keeps up with other tabs until `closed`. */
  constructor(
    selected: string,
    private readonly closed: AbortSignal,
    private readonly host: ShelfHost,
  ) {
    [this.shown] = selected.split('/');
    this.chosen.set(this.shown, selected);
    this.element.addEventListener('focusin', ({ target }) => {
      const { id } = (target as HTMLElement).dataset;
      if (id) this.chosen.set(this.shown, id);
    });
    closed.addEventListener(
      'abort',
      changedElsewhere.listen(() => this.refreshSoon()),
    );
    closed.addEventListener('abort', () => this.filler.stop());
    this.fill();
  }

  get isBusy(): boolean {
    return this.filler.isBusy || this.own.isBusy;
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
    this.show(SHELVED_SETS.at((SHELVED_SETS.indexOf(this.shown) + step) % SHELVED_SETS.length)!);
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
    const target = this.selected();
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: 'nearest' });
  }

  /** Scrolls the list to the chosen maze, and leaves the page around it alone. */
  reveal(): void {
    const list = this.element.querySelector('.scrolls')!;
    const overhang = this.selected().getBoundingClientRect().bottom - list.getBoundingClientRect().bottom;
    if (overhang > 0) list.scrollTop += overhang + list.clientHeight / 3;
  }

  private selected(): HTMLElement {
    const links = [...this.element.querySelectorAll<HTMLElement>('.maze-link')];
    return (
      links.find(({ dataset }) => dataset.id === this.chosen.get(this.shown)) ??
      links[0] ??
      this.element.querySelector<HTMLElement>('[aria-pressed="true"]')!
    );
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

  /** One refresh serves a run of changes, and leaves the focus alone if it is elsewhere. */
  private refreshSoon(): void {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => {
      this.isStale = false;
      if (this.closed.aborted) return;
      const hadFocus = this.element.contains(document.activeElement);
      const { scrollTop } = this.element.querySelector('.scrolls')!;
      this.fill();
      if (hadFocus) this.focus();
      this.element.querySelector('.scrolls')!.scrollTop = scrollTop;
    });
  }

  private fill(): void {
    const set = this.shown;
    const pack = findPack(set);
    const { blurb, footnote } = pack ?? OWN_MAZES;
    const listings = pack ? listingsOf(set) : this.own.listings();
    const standings = new Map(listings.map((listing) => [listing, standingOfVersion(listing.id, listing)]));
    const solvedText = (some: readonly Listing[]): string =>
      t('menu.solvedCount', {
        solved: some.filter((one) => standings.get(one)!.best).length,
        total: some.length,
      });
    const refresh = (): void => {
      this.refresh();
      this.host.onRemoved();
    };
    const open = button({
      label: t('menu.open'),
      icon: FolderOpen,
      binding: MENU.load,
      onPress: () => this.host.chooseFiles(),
    });
    const rows: PendingRow[] = [];
    const emptyRow = (listing: Listing): HTMLElement => {
      const row = el('li');
      rows.push(() => setChildren(row, ...mazeRow(listing, standings.get(listing)!, refresh)));
      return row;
    };
    setChildren(
      this.element,
      el(
        'div',
        { class: 'tabs', role: 'group', 'aria-label': t('menu.sets') },
        ...SHELVED_SETS.map((tab) => this.tab(tab)),
      ),
      el(
        'p',
        { class: 'blurb' },
        el('span', {}, packText(blurb)),
        [...standings.values()].some(({ best }) => best) &&
          el('span', { class: 'muted' }, solvedText(listings)),
        !pack && open,
      ),
      el(
        'div',
        { class: 'scrolls' },
        ...sectionsOf(listings).flatMap((section) => [
          sectionHeading(section, solvedText(section.listings), refresh),
          el('ol', { class: 'maze-list' }, ...section.listings.map(emptyRow)),
        ]),
        pack &&
          [...standings.values()].every(({ best }) => best) &&
          button({ label: t('menu.seeEnding'), icon: Trophy, onPress: () => openEnding(set) }),
        footnote && el('p', { class: 'footnote muted' }, packText(footnote)),
        pack?.footnote !== undefined && open,
      ),
    );
    this.filler.start(
      rows,
      listings.findIndex(({ id }) => id === this.chosen.get(set)),
    );
  }
}
