import './menu.css';
import './shelf.css';
import { CircleHelp, PencilRuler, Settings, WandSparkles, type IconNode } from 'lucide';
import { t } from '../../messages/translate';
import { navigate, type Arrival } from '../../platform/address';
import type { ActionOf, InputContext } from '../../platform/input/context';
import { MENU } from '../../platform/input/contexts/menu';
import { changedElsewhere } from '../../platform/storage';
import { resumption } from '../../saves/campaign';
import { ROOMS } from '../../saves/shelves';
import { button } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { fileInput } from '../../ui/file-input';
import { showBackdrop } from '../backdrop';
import { openFiles } from '../open-files';
import { Screen } from '../screen';
import { openHelp, openOptions, prefetchSharedScreens, toggleMute } from '../shared-actions';
import { stage } from '../stage';
import { motusDoor, playDoor, roomsDoor, todaysDoors } from './doors';
import { prepareToPlay } from './parts';
import { firstSelection, mazeInHand } from './selection';
import { Shelf } from './shelf';
import { TileBanner } from './tile-banner';

let isFirstVisit = true;

export class MenuScreen extends Screen {
  private readonly logo = el('h1', { class: 'logo' }, el('span', { class: 'visually-hidden' }, 'XorGramana'));
  private readonly shelf: Shelf;
  private readonly doors = el('div', { class: 'doors' });
  /** A player who has just left a maze of the shelf is put back on it. */
  private readonly opensOnShelf: boolean;
  private refill = 0;
  private readonly picker = fileInput(t('menu.picker'), true, (files) => void openFiles(files));
  private readonly banner = new TileBanner(this.logo, 'xorgramana', isFirstVisit);

  constructor(arrival: Arrival = {}) {
    super('menu');
    this.shelf = new Shelf(firstSelection(arrival), this.closed, {
      onRemoved: () => this.fillDoors(),
      chooseFiles: () => this.picker.click(),
    });
    this.opensOnShelf = mazeInHand(arrival) !== undefined;
    isFirstVisit = false;
  }

  override get context(): InputContext {
    return MENU;
  }

  override get isBusy(): boolean {
    return this.banner.isDropping || this.shelf.isBusy;
  }

  create(): void {
    const link = (action: ActionOf<typeof MENU>, label: string, icon: IconNode): HTMLElement =>
      button({ label, icon, look: 'quiet', binding: MENU[action], onPress: () => this.onAction(action) });
    const links = el(
      'nav',
      { class: 'menu-links', 'aria-label': t('menu.more') },
      button({
        label: t('front.make'),
        icon: WandSparkles,
        look: 'quiet',
        onPress: () => navigate('#/make'),
      }),
      link('editor', t('menu.editor'), PencilRuler),
      link('options', t('menu.options'), Settings),
      link('help', t('menu.help'), CircleHelp),
    );
    const body = el('div', { class: 'menu-body' }, this.doors, this.shelf.element);
    this.root.append(el('div', { class: 'menu' }, this.logo, body, links), this.picker);
    this.fillDoors();
    this.whenClosed(changedElsewhere.listen(() => this.fillDoorsSoon()));
    // The day may have changed while the page was out of sight.
    document.addEventListener('visibilitychange', () => this.fillDoorsSoon(), { signal: this.closed });
    // After the first picture, so that nothing delays it.
    const stopWaiting = stage.frameDrawn.listen(() => {
      stopWaiting();
      setTimeout(() => void this.prefetch());
    });
  }

  override layout(): void {
    showBackdrop(this.root);
    this.banner.layout();
  }

  override onTop(): void {
    if (this.root.contains(document.activeElement)) return;
    if (this.opensOnShelf) return this.shelf.focus();
    this.shelf.reveal();
    this.focusDoor('play');
  }

  override onAction(action: string): void {
    const { shelf } = this;
    switch (action) {
      case 'otherGame':
        return shelf.show(shelf.otherGame);
      case 'previousSet':
      case 'nextSet':
        return shelf.showNeighbour(action === 'nextSet' ? 1 : -1);
      case 'motus':
      case 'editor':
        return navigate(`#/${action}`);
      case 'load':
        return this.picker.click();
      case 'options':
        return openOptions();
      case 'help':
        return openHelp({ hue: 222, title: '', rules: shelf.set === 'xor' ? 'xor' : 'xorgramana' });
      case 'mute':
        return toggleMute();
      case 'back':
        return this.focusDoor('play');
      default:
        super.onAction(action);
    }
  }

  /** What Play needs comes first. */
  private async prefetch(): Promise<void> {
    await prepareToPlay(ROOMS).catch(() => undefined);
    this.shelf.prefetch();
    prefetchSharedScreens();
  }

  private focusDoor(name: string | undefined, options?: FocusOptions): void {
    this.doors.querySelector<HTMLElement>(`[data-door="${name}"]`)?.focus(options);
  }

  private fillDoors(): void {
    const focused = (document.activeElement as HTMLElement | null)?.dataset?.door;
    setChildren(this.doors, playDoor(resumption()), ...todaysDoors(), roomsDoor(), motusDoor());
    this.focusDoor(focused, { preventScroll: true });
  }

  private fillDoorsSoon(): void {
    cancelAnimationFrame(this.refill);
    this.refill = requestAnimationFrame(() => this.fillDoors());
  }
}
