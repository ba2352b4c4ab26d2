import { Pause } from 'lucide';
import { GAP } from '../../motus/entry';
import type { RoundEvent } from '../../motus/round';
import { fold } from '../../motus/words';
import type { InputContext } from '../../platform/input/context';
import { MOTUS_BUTTONS, MOTUS_PLAY } from '../../platform/input/contexts/motus';
import { playSound } from '../../platform/sound';
import type { SavedRound } from '../../saves/motus-rounds';
import { button } from '../../ui/button';
import { el } from '../../ui/dom';
import { focusFirst, isHeading } from '../../ui/focus';
import { announce } from '../../ui/messages';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { Board } from './board/board';
import { PauseDialog } from './dialogs';
import type { Edition } from './edition';
import { messageFor, narrate, soundEvent } from './feedback';
import { LiveRound } from './live-round';
import { MotusScreen } from './motus-screen';
import { describeEntry } from './texts';
import { scrollByAction } from './views/controls';
import { PlayView } from './views/play-view';
import { ResultView } from './views/result';

/** One round, from its first row to its result. */
export class RoundScreen extends MotusScreen {
  private readonly live: LiveRound;
  private readonly view = new PlayView(this.texts, (command) => this.live.send(command));
  private readonly table = el('div', { class: 'motus-table' }, this.view.boardBox, this.view.controls);
  private readonly pauseButton = button({
    label: this.texts.pause,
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
    private readonly onNext: () => void,
  ) {
    super(edition.language);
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
    const { texts, live, closed: signal } = this;
    const subtitle = live.saved.kind === 'free' ? texts.name : texts[live.saved.kind];
    this.root.append(this.topBar(subtitle, undefined, this.pauseButton), this.table);
    this.board = new Board(this, this.view.boardBox, live.round, () => this.onTurnShown());
    this.showAfresh();
    if (!live.isOver) announce(describeEntry(texts, live.round));
    document.addEventListener('visibilitychange', () => this.setPaused(stage.top !== this), { signal });
    addEventListener('storage', () => live.catchUp() && this.showAfresh(), { signal });
    this.whenClosed(() => live.setPaused(true));
  }

  override layout(): void {
    super.layout();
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
    for (const letter of letters) this.live.send({ type: 'type', letter });
    return true;
  }

  override onAction(action: string, isRepeat = false): void {
    const { live, view, result } = this;
    if (action === 'help' || action === 'fullScreen') return super.onAction(action);
    if (result) return this.onResultAction(result, action);
    view.panel.element.focus();
    if (isHeading(action)) {
      view.panel.move(action);
      playSound('menu');
    } else if (action === 'take') {
      view.panel.take();
    } else if (action === 'pause') {
      const choices = { surrender: () => live.send({ type: 'surrender' }), leave: () => this.goBack() };
      stage.push(new PauseDialog(this.texts, choices));
    } else if (
      action === 'submit' ||
      (action === 'correct' && !(isRepeat && live.round.entry.cells[0] === GAP))
    ) {
      live.send({ type: action });
    }
  }

  override inspect(): Partial<Snapshot> {
    return { motus: this.live.report() };
  }

  private onResultAction(result: ResultView, action: string): void {
    if (!result.element.isConnected) this.board.skip();
    else if (action === 'back') this.onNext();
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
    this.view.say(round, wouldForfeit ? this.texts.unknownWord : undefined);
    this.onTurnShown();
  }

  private onChange(event: RoundEvent | null): void {
    const { texts, view, live } = this;
    const { round, wouldForfeit } = live;
    view.showClock(round, event?.type === 'forfeited' && event.forfeit === 'clock');
    if (!event) return;
    soundEvent(event);
    const warning = wouldForfeit && event.type !== 'marked' ? texts.unknownWord : undefined;
    const spoken = [narrate(texts, event, round), warning].filter(Boolean).join(' ');
    if (spoken) announce(spoken);
    if (event.type === 'marked') return;
    const message = messageFor(texts, event, round);
    view.say(round, message ?? warning, event.type === 'held' ? 'plain' : 'warning');
    view.showEntry(round, wouldForfeit);
    if (live.isOver) this.result = new ResultView(this.edition, live.saved, this.onNext);
    this.board.animate(event, round, wouldForfeit);
  }

  private onTurnShown(): void {
    const { live, view } = this;
    view.showClues(live.round);
    view.showClock(live.round, false);
    if (!live.isOver) return;
    this.result ??= new ResultView(this.edition, live.saved, this.onNext);
    view.controls.replaceWith(this.result.element);
    this.table.className = 'motus-table over';
    this.board.setCovered(false);
    this.pauseButton.hidden = true;
    focusFirst(this.root);
    announce(this.result.summary);
    this.board.glide();
  }
}
