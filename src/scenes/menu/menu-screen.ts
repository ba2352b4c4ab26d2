import './menu.css';
import { CircleHelp, FolderOpen, PencilRuler, Settings, SpellCheck, Trophy, type IconNode } from 'lucide';
import { navigate } from '../../platform/address';
import type { ActionOf, InputContext } from '../../platform/input/context';
import { MENU } from '../../platform/input/contexts/menu';
import { playSound } from '../../platform/sound';
import { entriesOf, SET_NAMES, type MazeSet } from '../../saves/library';
import { standingOf } from '../../saves/progress';
import { button, keyPrompt } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { fileInput } from '../../ui/file-input';
import { openEnding } from '../ending/open-ending';
import { openFiles } from '../open-files';
import { Screen } from '../screen';
import { openHelp, openOptions, toggleMute } from '../shared-actions';
import { Backdrop } from './backdrop';
import { mazeRow } from './maze-row';
import { selection, selectSet } from './selection';
import { TileBanner } from './tile-banner';

const SETS = Object.keys(SET_NAMES) as MazeSet[];

const BLURBS: Record<MazeSet, string> = {
  xorgramana: 'Push, drop, flip and blow up letters to spell words, then escape.',
  xor: 'Collect every mask, then escape, by the rules of 1987.',
  imported: 'Mazes that you have opened or been sent.',
};

const FOOTNOTES: Partial<Record<MazeSet, string>> = {
  xor: 'To play the original 15 mazes of 1987, choose Open and pick their files from your own copy of XorCurses (.xcm or .txt) or Chroma (.chroma). They then stay under Your mazes.',
  imported:
    'Choose Open, or drop files on this page, to add .maze, XorCurses or Chroma files. You can pick several at once.',
};

let isFirstVisit = true;

export class MenuScreen extends Screen {
  private readonly logo = el('h1', { class: 'logo' }, el('span', { class: 'visually-hidden' }, 'XorGramana'));
  private readonly shelf = el('section', { class: 'panel shelf', 'aria-label': 'Mazes' });
  private readonly picker = fileInput('Open mazes or a replay', true, (files) => void openFiles(files));
  private readonly backdrop = new Backdrop(this);
  private readonly banner = new TileBanner(this, 'xorgramana', isFirstVisit);

  constructor() {
    super('menu');
    isFirstVisit = false;
  }

  override get context(): InputContext {
    return MENU;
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
      { class: 'menu-links', 'aria-label': 'More' },
      link('motus', 'Motus', SpellCheck, 'Guess a six-letter word in English, French or Italian'),
      link('editor', 'Editor', PencilRuler, 'Make a maze and share it'),
      link('load', 'Open', FolderOpen, 'A maze or replay file'),
      link('options', 'Options', Settings),
      link('help', 'Help', CircleHelp),
    );
    this.root.append(el('div', { class: 'menu' }, this.logo, this.shelf, links), this.picker);
    this.fillShelf();
    // A win in another tab shows up here.
    addEventListener('storage', () => this.root.inert || this.refresh(), { signal: this.closed });
  }

  override layout(): void {
    this.backdrop.layout();
    this.banner.layout(this.logo);
  }

  override onTop(): void {
    if (!this.root.contains(document.activeElement)) this.focusSelection();
  }

  override onAction(action: string): void {
    const { set } = selection();
    switch (action) {
      case 'otherGame':
        return this.showSet(set === 'xorgramana' ? 'xor' : 'xorgramana');
      case 'previousSet':
      case 'nextSet':
        return this.showSet(SETS.at((SETS.indexOf(set) + (action === 'nextSet' ? 1 : -1)) % SETS.length)!);
      case 'motus':
      case 'editor':
        return navigate(`#/${action}`);
      case 'load':
        return this.picker.click();
      case 'options':
        return openOptions();
      case 'help':
        return openHelp({ hue: 222, title: '', rules: set === 'xor' ? 'xor' : 'xorgramana' });
      case 'mute':
        return toggleMute();
      case 'back':
        return this.focusSelection();
      default:
        super.onAction(action);
    }
  }

  private showSet(set: MazeSet): void {
    selectSet(set);
    playSound('menu');
    this.refresh();
  }

  private refresh(): void {
    this.fillShelf();
    this.focusSelection();
  }

  private focusSelection(): void {
    const links = [...this.shelf.querySelectorAll<HTMLElement>('.maze-link')];
    const target =
      links.find(({ dataset }) => dataset.id === selection().id) ??
      links[0] ??
      this.shelf.querySelector<HTMLElement>('[aria-pressed="true"]')!;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: 'nearest' });
  }

  private fillShelf(): void {
    const { set } = selection();
    const entries = entriesOf(set);
    const solved = entries.filter(({ id, maze }) => standingOf(id, maze).best).length;
    const tabs = SETS.map((tab) =>
      el(
        'button',
        {
          type: 'button',
          class: 'tab',
          'aria-pressed': String(tab === set),
          onclick: () => this.showSet(tab),
        },
        SET_NAMES[tab],
        tab === (set === 'xorgramana' ? 'xor' : 'xorgramana') && keyPrompt(MENU.otherGame),
      ),
    );
    const ending =
      set !== 'imported' &&
      solved === entries.length &&
      button({ label: 'See the ending', icon: Trophy, onPress: () => openEnding(set) });
    setChildren(
      this.shelf,
      el('div', { class: 'tabs', role: 'group', 'aria-label': 'Set of mazes' }, ...tabs),
      el(
        'p',
        { class: 'blurb' },
        el('span', {}, BLURBS[set]),
        entries.length > 0 && el('span', { class: 'muted' }, `${solved}/${entries.length} solved`),
      ),
      el(
        'div',
        { class: 'scrolls' },
        el('ol', { class: 'maze-list' }, ...entries.map((entry) => mazeRow(entry, () => this.refresh()))),
        ending,
        FOOTNOTES[set] && el('p', { class: 'footnote muted' }, FOOTNOTES[set]),
      ),
    );
  }
}
