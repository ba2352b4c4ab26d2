import { Pause } from 'lucide';
import type { Way } from '../../motus/entry';
import { modeOf, type RoundEvent } from '../../motus/round';
import { fold } from '../../motus/words';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_BUTTONS, MOTUS_PLAY } from '../../platform/input/contexts/motus';
import { spendTap } from '../../platform/input/tap-guard';
import { watchRecords } from '../../platform/records';
import { playSound } from '../../platform/sound';
import { MOTUS_ROUNDS, type SavedRound } from '../../saves/motus-rounds';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { focusFirst, isHeading } from '../../ui/focus';
import { announce } from '../../ui/messages';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { Board } from './board/board';
import { PauseDialog } from './dialogs';
import type { Edition } from './edition';
import { messageFor, narrate, soundEvent } from './feedback';
import { Hand } from './hand';
import { LiveRound } from './live-round';
import { MotusScreen } from './motus-screen';
import { scrollByAction } from './views/controls';
import { PlayView } from './views/play-view';
import { ResultView } from './views/result';
import { panelLayout } from './views/settings';
import { describeEntry, roundName } from './wording';

/** One round, from its first row to its result. */
export class RoundScreen extends MotusScreen {
  private readonly live: LiveRound;
  private readonly hand = new Hand();
  private readonly subtitle = el('span');
  private readonly view = new PlayView(this.t, (key, way) => this.press(key, way));
  private readonly table = el('div', { class: 'motus-table' }, this.view.boardBox, this.view.controls);
  private readonly pauseButton = button({
    label: this.t('motus.pause'),
    icon: Pause,
    look: 'icon',
    binding: MOTUS_PLAY.pause,
    onPress: () => this.onAction('pause'),
  });
  private board!: Board;
  /** Made as the round ends, and put on the page once the board has shown how. */
  private result: ResultView | null = null;

  constructor(
    private readonly edition: Edition,
    saved: SavedRound,
    private readonly exits: { leave: () => void; goOn: () => void },
  ) {
    super(edition.language, modeOf(saved.round));
    this.live = new LiveRound(edition, saved, (event) => this.onChange(event));
  }

  override get context(): InputContext {
    return this.result?.element.isConnected ? MOTUS_BUTTONS : MOTUS_PLAY;
  }

  override get isAnimating(): boolean {
    return this.board.isAnimating;
  }

  override get isBusy(): boolean {
    return this.isAnimating || this.result?.isReviewing === true;
  }

  override create(): void {
    super.create();
    const { t, live, closed: signal } = this;
    this.table.style.setProperty('--letters', String(live.round.answer.length));
    this.root.append(this.topBar(this.subtitle, undefined, this.pauseButton), this.table);
    this.board = new Board(this.scene, this.view.boardBox, live.round, () => this.onTurnShown());
    if (live.isOver) this.result = this.makeResult(true);
    this.showAfresh();
    if (!live.isOver) announce(describeEntry(t, live.round));
    document.addEventListener('visibilitychange', () => this.setPaused(stage.top !== this), { signal });
    this.whenClosed(watchRecords(MOTUS_ROUNDS, () => live.catchUp() && this.showAfresh()));
    this.whenClosed(() => live.setPaused(true));
  }

  override layout(): void {
    super.layout();
    // The pause menu may have changed these.
    this.view.panel.arrange(panelLayout(this.language));
    this.board.setWay(this.hand.way);
    this.board.layout();
  }

  protected override tick(elapsedMs: number): void {
    this.board.advance(elapsedMs);
  }

  override onTop(): void {
    this.setPaused(false);
    if (!this.live.isOver) this.view.panel.element.focus();
    else super.onTop();
  }

  override onCovered(): void {
    this.setPaused(true);
  }

  onText(character: string): boolean {
    const letters = fold(character);
    if (this.live.isOver || !/^[a-z]+$/.test(letters)) return false;
    this.view.panel.element.focus();
    for (const letter of letters) this.press(letter, 'word');
    return true;
  }

  override onAction(action: string, isRepeat = false): void {
    const { live, view, hand, result } = this;
    if (action === 'help' || action === 'fullScreen') return super.onAction(action);
    if (result) return this.onResultAction(result, action);
    view.panel.element.focus();
    if (isHeading(action)) {
      view.panel.move(action);
      hand.noteCursorMoved(live.round);
      this.board.setWay(hand.way);
      playSound('menu');
    } else if (action === 'take') {
      view.panel.take();
    } else if (action === 'pause') {
      const choices = { surrender: () => live.send({ type: 'surrender' }), leave: () => this.goBack() };
      stage.push(new PauseDialog(this.language, choices));
    } else if (action === 'submit' || (action === 'correct' && (!isRepeat || hand.canCorrect(live.round)))) {
      this.press(action);
    }
  }

  override goBack(): void {
    // The clock's last count is stored first, or it would take the round in hand again.
    this.live.setPaused(true);
    this.exits.leave();
  }

  override inspect(): Partial<Snapshot> {
    return { motus: this.live.report() };
  }

  private press(key: string, way?: Way): void {
    const command = this.hand.commandFor(key, way);
    this.board.setWay(this.hand.way);
    this.live.send(command);
  }

  private makeResult(isReopened = false): ResultView {
    return new ResultView(this.edition, this.live.saved, isReopened, this.exits.goOn);
  }

  private onResultAction(result: ResultView, action: string): void {
    if (!result.element.isConnected) this.board.skip();
    else if (action === 'back') this.goBack();
    else if (!scrollByAction(result.text, action)) super.onAction(action);
  }

  private setPaused(isCovered: boolean): void {
    const isPaused = isCovered || document.hidden;
    this.live.setPaused(isPaused);
    this.table.classList.toggle('paused', isPaused && !this.live.isOver);
    this.board.setCovered(isPaused && !this.live.isOver);
  }

  private showAfresh(): void {
    const { round, wouldForfeit } = this.live;
    this.board.show(round, wouldForfeit);
    this.view.showEntry(round, wouldForfeit);
    this.view.say(round, wouldForfeit ? this.t('motus.unknownWord') : undefined);
    this.onTurnShown();
  }

  private onChange(event: RoundEvent | null): void {
    const { t, view, live } = this;
    const { round, wouldForfeit } = live;
    view.showClock(round, event?.type === 'forfeited' && event.forfeit === 'clock');
    if (!event) return;
    soundEvent(event, round);
    const warning = wouldForfeit && event.type !== 'marked' ? t('motus.unknownWord') : undefined;
    const spoken = [narrate(t, event, round), warning].filter(Boolean).join(' ');
    if (spoken) announce(spoken);
    if (event.type === 'marked') return;
    view.say(round, messageFor(t, event) ?? warning);
    view.showEntry(round, wouldForfeit);
    if (live.isOver) this.result = this.makeResult();
    this.board.animate(event, round, wouldForfeit);
  }

  private onTurnShown(): void {
    const { live, view, t } = this;
    const { saved, round } = live;
    const name = round.television ? t('motus.mode.television') : t('motus.name');
    setText(
      this.subtitle,
      saved.kind === 'free' ? name : roundName(this.language, saved, round.answer.length),
    );
    view.showClues(live.round);
    view.showClock(live.round, false);
    if (!live.isOver) return;
    this.result ??= this.makeResult();
    view.controls.replaceWith(this.result.element);
    spendTap();
    this.table.className = 'motus-table over';
    this.board.setCovered(false);
    this.pauseButton.hidden = true;
    focusFirst(this.root);
    announce(this.result.summary);
    this.board.glide();
  }
}
