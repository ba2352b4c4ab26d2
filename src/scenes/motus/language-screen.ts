import { ChevronRight } from 'lucide';
import { translatorFor } from '../../messages/languages';
import { localeOf } from '../../messages/locales';
import { type Language, LANGUAGES, MODES } from '../../motus/words';
import { navigate } from '../../platform/address';
import { MOTUS_BUTTONS } from '../../platform/input/contexts/motus';
import { playSound } from '../../platform/sound';
import { changeMotusOptions, ledgerOf, statisticsOf } from '../../saves/motus';
import { roundInProgress, setRoundsAside } from '../../saves/motus-rounds';
import { motusLanguage } from '../../saves/motus-today';
import { icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { Logo } from './board/logo';
import { MotusScreen } from './motus-screen';

function standing(language: Language): string {
  const t = translatorFor(language);
  const ledgers = MODES.map((mode) => ledgerOf(language, mode));
  if (ledgers.some(roundInProgress)) return t('motus.inProgress');
  const won = ledgers.reduce((sum, ledger) => sum + statisticsOf(ledger).won, 0);
  return won > 0 ? t('motus.winsSoFar', { won }) : t('motus.tagline');
}

export class LanguageScreen extends MotusScreen {
  private logo!: Logo;

  constructor() {
    super(motusLanguage());
  }

  override get isAnimating(): boolean {
    return this.logo.timeline.isRunning;
  }

  override create(): void {
    super.create();
    this.logo = new Logo(this.scene);
    this.logo.flipIn();
    const choices = el(
      'div',
      { class: 'motus-languages scrolls' },
      el('h2', {}, this.t('motus.chooseLanguage')),
      ...LANGUAGES.map((language) => this.choice(language)),
    );
    this.root.append(
      this.topBar('', MOTUS_BUTTONS.back),
      el('div', { class: 'motus-title' }, this.logo.element, choices),
    );
  }

  override layout(): void {
    super.layout();
    this.logo.layout();
  }

  protected override tick(elapsedMs: number): void {
    this.logo.timeline.advance(elapsedMs);
  }

  override goBack(): void {
    navigate('#/');
  }

  private choice(language: Language): HTMLElement {
    const onclick = (): void => {
      playSound('menu');
      changeMotusOptions({ language });
      setRoundsAside(language);
      navigate(`#/motus/${language}`);
    };
    return el(
      'button',
      {
        type: 'button',
        class: 'button motus-row',
        lang: localeOf(language),
        'data-autofocus': language === this.language,
        onclick,
      },
      el('span', { class: `motus-nation ${language}` }),
      el(
        'span',
        { class: 'motus-row-text' },
        el('strong', { translate: 'no' }, translatorFor(language)('motus.name')),
        ' ',
        el('small', {}, standing(language)),
      ),
      icon(ChevronRight),
    );
  }
}
