import { ChevronRight } from 'lucide';
import { isLanguage, type Language, LANGUAGES } from '../../motus/words';
import { navigate } from '../../platform/address';
import { MOTUS_BUTTONS } from '../../platform/input/contexts/motus';
import { playSound } from '../../platform/sound';
import { changeMotusOptions, motusOptions, statisticsOf } from '../../saves/motus';
import { roundInProgress } from '../../saves/motus-rounds';
import { icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { Logo } from './board/logo';
import { MotusScreen } from './motus-screen';
import { TEXTS } from './texts';

function likelyLanguage(): Language {
  return (
    motusOptions().language ?? navigator.languages.map((tag) => tag.slice(0, 2)).find(isLanguage) ?? 'en'
  );
}

function standing(language: Language): string {
  const texts = TEXTS[language];
  const { won } = statisticsOf(language);
  if (roundInProgress(language)) return texts.inProgress;
  return won > 0 ? texts.winsSoFar(won) : texts.tagline;
}

export class LanguageScreen extends MotusScreen {
  private logo!: Logo;

  constructor() {
    super(likelyLanguage());
  }

  override get isAnimating(): boolean {
    return this.logo.timeline.isRunning;
  }

  override create(): void {
    super.create();
    this.logo = new Logo(this);
    this.logo.flipIn();
    const choices = el(
      'div',
      { class: 'motus-languages scrolls' },
      el('h2', {}, this.texts.chooseLanguage),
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
    const { locale, name } = TEXTS[language];
    const onclick = (): void => {
      playSound('menu');
      changeMotusOptions({ language });
      navigate(`#/motus/${language}`);
    };
    return el(
      'button',
      {
        type: 'button',
        class: 'button motus-row',
        lang: locale,
        'data-autofocus': language === this.language,
        onclick,
      },
      el('span', { class: `motus-nation ${language}` }),
      el(
        'span',
        { class: 'motus-row-text' },
        el('strong', {}, name),
        ' ',
        el('small', {}, standing(language)),
      ),
      icon(ChevronRight),
    );
  }
}
