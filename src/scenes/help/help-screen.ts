import './help.css';
import { lookOf } from '../../art/maze-art';
import type { Maze } from '../../maze/maze';
import { ruleSetOf } from '../../maze/rule-sets';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { BUTTONS } from '../../platform/input/contexts/common';
import { button } from '../../ui/button';
import { el, setChildren, type Child } from '../../ui/dom';
import { HEADING_STEPS, isHeading } from '../../ui/focus';
import { Dialog } from '../dialogs/dialog';
import { keysFor } from '../maze/keys';
import { isSingleRoom } from '../maze/single-room';
import { basicsPage, controlsPage, creditsPage, objectsPage, roomPage } from './pages';

const SCROLL_PIXELS = 90;

export class HelpScreen extends Dialog {
  private readonly page = el('div', {
    class: 'scrolls long-page help-page',
    tabindex: 0,
    role: 'region',
    'data-autofocus': true,
  });
  private readonly pages: [name: string, content: () => Child[]][];
  private tabs: HTMLElement[] = [];
  private current = 0;

  constructor(maze: Maze | Pick<Maze, 'hue' | 'title' | 'rules'>) {
    super('help');
    const look = lookOf(maze);
    this.pages = [
      [t('help.basics'), () => basicsPage(maze.rules, look)],
      [t('help.objects'), () => objectsPage(maze.rules, look, this.closed)],
      [t('help.controls'), controlsPage],
      [t('help.credits'), creditsPage],
    ];
    if ('grid' in maze && isSingleRoom(maze) && ruleSetOf(maze).hasWords)
      this.pages.unshift([t('room.help'), () => roomPage(maze, look, this.closed)]);
  }

  override get context(): InputContext {
    return keysFor('help');
  }

  create(): void {
    this.tabs = this.pages.map(([name], index) =>
      el('button', { type: 'button', class: 'tab', onclick: () => this.showPage(index) }, name),
    );
    const done = button({
      label: t('options.done'),
      look: 'primary',
      binding: BUTTONS.back,
      onPress: () => this.goBack(),
    });
    this.showPanel(
      t('help.heading'),
      el('div', { class: 'tabs' }, ...this.tabs),
      this.page,
      done,
    ).classList.add('help');
    this.showPage(0);
  }

  /** Up and down scroll the page, and left and right turn it. */
  override onAction(action: string): void {
    if (!isHeading(action))
      return super.onAction(action === 'help' || action === 'confirm' ? 'back' : action);
    const { x, y } = HEADING_STEPS[action];
    if (x === 0) this.page.scrollBy(0, y * SCROLL_PIXELS);
    else this.showPage((this.current + x + this.pages.length) % this.pages.length);
  }

  private showPage(index: number): void {
    const [name, content] = this.pages[index];
    this.current = index;
    this.tabs.forEach((tab, place) => (tab.ariaPressed = String(place === index)));
    this.page.ariaLabel = name;
    setChildren(this.page, ...content());
    this.page.scrollTop = 0;
  }
}
