import { CalendarCheck, CalendarDays, type IconNode, Play, Save, Trash2 } from 'lucide';
import { outcomeOf, type RoundOptions } from '../../motus/round';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_OPTIONS } from '../../platform/input/contexts/motus';
import { playSound } from '../../platform/sound';
import {
  changeMotusOptions,
  motusOptions,
  resetStatistics,
  saveStatistics,
  statisticsOf,
} from '../../saves/motus';
import { findRound, type SavedRound } from '../../saves/motus-rounds';
import { button, icon } from '../../ui/button';
import { el, setChildren } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { ask } from '../dialogs/dialog';
import type { Snapshot } from '../snapshot';
import { Logo } from './board/logo';
import { type Edition, today } from './edition';
import { MotusScreen } from './motus-screen';
import { flagSwitch } from './views/controls';
import { countsView, triesChart } from './views/statistics';

/** Often enough for the word of the day to come back on offer soon after midnight. */
const REFRESH_MS = 30_000;

/** Shown before every round. */
export class OptionsScreen extends MotusScreen {
  private logo!: Logo;
  private readonly statistics = el('section', { class: 'panel motus-statistics' });
  private readonly daily = el('button', {
    type: 'button',
    class: 'button',
    onclick: () => this.play(this.edition.dailyRound()),
  });

  /** `challenge` is the word of a friend's link, which Start then plays. */
  constructor(
    private readonly edition: Edition,
    private readonly challenge: string | null,
    private readonly onStart: (saved: SavedRound) => void,
  ) {
    super(edition.language);
  }

  override get context(): InputContext {
    return MOTUS_OPTIONS;
  }

  override create(): void {
    super.create();
    this.logo = new Logo(this);
    const panels = el('div', { class: 'motus-panels scrolls' }, this.optionList(), this.statistics);
    this.root.append(
      this.topBar(this.texts.name, MOTUS_OPTIONS.back),
      el('div', { class: 'motus-lobby' }, this.logo.element, panels),
    );
    this.refresh();
    addEventListener('storage', () => this.refresh(), { signal: this.closed });
    const timer = setInterval(() => this.showDaily(), REFRESH_MS);
    this.whenClosed(() => clearInterval(timer));
  }

  override layout(): void {
    super.layout();
    this.logo.layout();
  }

  override onAction(action: string): void {
    if (action === 'begin' || action === 'start') this.start();
    else super.onAction(action);
  }

  override inspect(): Partial<Snapshot> {
    return { motus: { status: 'options', entry: '', rows: [], answer: null } };
  }

  private optionList(): HTMLElement {
    const { texts, challenge } = this;
    const start = button({ label: texts.start, icon: Play, look: 'primary', onPress: () => this.start() });
    start.dataset.autofocus = '';
    const action = (label: string, shape: IconNode, onPress: () => void): HTMLElement =>
      button({ label, icon: shape, look: 'quiet', onPress });
    return el(
      'section',
      { class: 'panel motus-options', 'aria-label': texts.options },
      challenge && el('p', { class: 'motus-challenged' }, texts.challenged),
      el('div', { class: 'motus-starts' }, start, !challenge && this.daily),
      this.optionSwitch('dictionaryOnly', texts.dictionaryOnlyNote),
      this.optionSwitch('timeLimit', texts.timeLimitNote),
      action(texts.save, Save, () => this.save()),
      action(texts.reset, Trash2, () => this.confirmReset()),
    );
  }

  private optionSwitch(option: keyof RoundOptions, note: string): HTMLElement {
    return flagSwitch(this.texts, {
      label: this.texts[option],
      note,
      isOn: motusOptions()[option],
      onChange: (isOn) => changeMotusOptions({ [option]: isOn }),
    });
  }

  private refresh(): void {
    const { texts } = this;
    const statistics = statisticsOf(this.language);
    setChildren(
      this.statistics,
      el('h2', {}, texts.statistics),
      countsView(texts, statistics),
      triesChart(texts, statistics),
    );
    this.showDaily();
  }

  private showDaily(): void {
    const saved = findRound(this.language, 'daily', today());
    const isDone = saved !== undefined && outcomeOf(saved.round) !== null;
    this.daily.classList.toggle('done', isDone);
    setChildren(
      this.daily,
      icon(isDone ? CalendarCheck : CalendarDays),
      this.texts.daily,
      isDone && el('span', { class: 'visually-hidden' }, `, ${this.texts.dailyDone}`),
    );
  }

  private start(): void {
    this.play(this.challenge ? this.edition.challengeRound(this.challenge) : this.edition.freeRound());
  }

  private play(saved: SavedRound): void {
    playSound('roundStart');
    this.onStart(saved);
  }

  private save(): void {
    const isSaved = saveStatistics(this.language);
    playSound(isSaved ? 'clueGreen' : 'refusal');
    toast(isSaved ? this.texts.saved : this.texts.notSaved);
  }

  private confirmReset(): void {
    const { texts } = this;
    const reset = (): void => {
      resetStatistics(this.language);
      this.refresh();
      toast(texts.wasReset);
    };
    ask({
      heading: texts.reset,
      body: [texts.resetQuestion],
      answers: [{ label: texts.cancel }, { label: texts.resetConfirm, look: 'danger', onPress: reset }],
    });
  }
}
