import './menu.css';
import { CircleHelp, FolderOpen, PencilRuler, Settings, SpellCheck, type IconNode } from 'lucide';
import { t } from '../../messages/translate';
import { navigate, type Arrival } from '../../platform/address';
import type { ActionOf, InputContext } from '../../platform/input/context';
import { MENU } from '../../platform/input/contexts/menu';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { fileInput } from '../../ui/file-input';
import { openFiles } from '../open-files';
import { Screen } from '../screen';
import { openHelp, openOptions, prefetchSharedScreens, toggleMute } from '../shared-actions';
import { Backdrop } from './backdrop';
import { firstSelection } from './selection';
import { Shelf } from './shelf';
import { TileBanner } from './tile-banner';

let isFirstVisit = true;

export class MenuScreen extends Screen {
  private readonly logo = el('h1', { class: 'logo' }, el('span', { class: 'visually-hidden' }, 'XorGramana'));
  private readonly shelf: Shelf;
  private readonly picker = fileInput(t('menu.picker'), true, (files) => void openFiles(files));
  private readonly backdrop = new Backdrop(this);
  private readonly banner = new TileBanner(this, 'xorgramana', isFirstVisit);

  constructor(arrival: Arrival = {}) {
    super('menu');
    this.shelf = new Shelf(firstSelection(arrival), this.closed);
    isFirstVisit = false;
  }

  override get context(): InputContext {
    return MENU;
  }

  override get isBusy(): boolean {
    return super.isBusy || this.shelf.isBusy;
  }

  create(): void {
    const link = (action: ActionOf<typeof MENU>, label: string, icon: IconNode, detail = ''): HTMLElement => {
      const element = button({ label, icon, binding: MENU[action], onPress: () => this.onAction(action) });
      if (detail) element.querySelector('.label')!.append(el('small', { class: 'muted' }, ` ${detail}`));
      element.classList.toggle('motus', action === 'motus');
      return element;
    };
    const links = el(
      'nav',
      { class: 'menu-links', 'aria-label': t('menu.more') },
      link('motus', t('menu.motus'), SpellCheck, t('menu.motusDetail')),
      link('editor', t('menu.editor'), PencilRuler, t('menu.editorDetail')),
      link('load', t('menu.open'), FolderOpen, t('menu.openDetail')),
      link('options', t('menu.options'), Settings),
      link('help', t('menu.help'), CircleHelp),
    );
    this.root.append(el('div', { class: 'menu' }, this.logo, this.shelf.element, links), this.picker);
    // After the first picture, so that nothing delays it.
    requestAnimationFrame(() =>
      setTimeout(() => {
        this.shelf.prefetch();
        prefetchSharedScreens();
      }),
    );
  }

  override layout(): void {
    this.backdrop.layout();
    this.banner.layout(this.logo);
  }

  override onTop(): void {
    if (!this.root.contains(document.activeElement)) this.shelf.focus();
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
        return this.shelf.focus();
      default:
        super.onAction(action);
    }
  }
}
