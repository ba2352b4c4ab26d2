import { ArrowLeft, CircleHelp } from 'lucide';
import type Phaser from 'phaser';
import { setScreenLanguage, translatorFor } from '../../messages/languages';
import { localeOf } from '../../messages/locales';
import type { Translate } from '../../messages/translate';
import type { Language, Mode } from '../../motus/words';
import { leaveTo } from '../../platform/address';
import type { Binding, InputContext } from '../../platform/input/context';
import { MOTUS_BUTTONS } from '../../platform/input/contexts/motus';
import { settings } from '../../saves/settings';
import { button } from '../../ui/button';
import { type Child, el } from '../../ui/dom';
import { SceneScreen } from '../scene-screen';
import { stage } from '../stage';
import { paintWall } from './board/stone';
import { keepPainted } from './board/textures';
import { HelpDialog } from './dialogs';

const WALL = 'motus-wall';
/** The wall is out of focus behind the game, so one small picture serves every screen. */
const WALL_PIXELS = 1024;

/** What the screens of Motus share: the wall, the bar along the top, the help, and the page's language. */
export abstract class MotusScreen extends SceneScreen {
  private wall!: Phaser.GameObjects.Image;

  constructor(
    protected readonly language: Language,
    protected mode: Mode = 'classic',
  ) {
    super('motus');
    this.title = 'Motus';
  }

  protected get t(): Translate {
    return translatorFor(this.language);
  }

  override get context(): InputContext {
    return MOTUS_BUTTONS;
  }

  create(): void {
    this.wall = this.scene.add.image(0, 0, '__DEFAULT');
    const page = document.documentElement;
    const pageLanguage = page.lang;
    page.lang = localeOf(this.language);
    setScreenLanguage(this.language);
    this.whenClosed(() => {
      page.lang = pageLanguage;
      setScreenLanguage(null);
    });
  }

  override layout(): void {
    const size = Math.max(stage.width, stage.height);
    keepPainted(this.scene, WALL, WALL_PIXELS, () => ({ wall: paintWall }));
    this.wall
      .setTexture(WALL, 'wall')
      .setPosition(stage.width / 2, stage.height / 2)
      .setDisplaySize(size, size);
    this.wall.setVisible(!settings().highContrast);
  }

  override onAction(action: string): void {
    if (action === 'help') stage.push(new HelpDialog(this.language, this.mode));
    else super.onAction(action === 'select' || action === 'start' ? 'confirm' : action);
  }

  override goBack(): void {
    leaveTo('#/motus');
  }

  protected topBar(subtitle: Child, back?: Binding, ...controls: Child[]): HTMLElement {
    const { t } = this;
    return el(
      'header',
      { class: 'motus-bar' },
      button({
        label: t('motus.back'),
        icon: ArrowLeft,
        look: 'icon',
        binding: back,
        onPress: () => this.goBack(),
      }),
      el('h1', {}, el('b', { translate: 'no' }, 'Motus'), ' ', el('span', { class: 'muted' }, subtitle)),
      button({
        label: t('motus.help'),
        icon: CircleHelp,
        look: 'icon',
        binding: MOTUS_BUTTONS.help,
        onPress: () => this.onAction('help'),
      }),
      ...controls,
    );
  }
}
