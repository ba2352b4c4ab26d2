import './replay.css';
import { Gauge, Pause, Play, StepBack, StepForward, X } from 'lucide';
import type { Game, Replay } from '../../game/game';
import { t } from '../../messages/translate';
import type { InputContext } from '../../platform/input/context';
import { REPLAY, REPLAY_SPEEDS } from '../../platform/input/contexts/maze';
import { changeSettings, settings } from '../../saves/settings';
import { button, icon } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { holdButton } from '../../ui/hold-button';
import { BoardOverlay, type BoardHost } from '../maze/board-overlay';
import { stage } from '../stage';
import { marksOf, type Mark } from './marks';
import { Timeline } from './timeline';

/** The time from one plain step to the next, at speeds 1 to 9. */
const MOVE_MS = [12, 35, 70, 115, 180, 270, 400, 600, 900];
const NATURAL_MOVE_MS = MOVE_MS[3];
const SLOWEST_HASTE = 0.5;
const END_PAUSE_MS = 600;

type Watched = Pick<
  Game,
  'world' | 'moves' | 'status' | 'seek' | 'showNext' | 'stopWatching' | 'playFromHere'
>;

export interface ReplayHost extends BoardHost {
  openPrompt(): void;
  saveReplay(): void;
  leave(): void;
}

/** Plays a replay back on the maze's own board. */
export class ReplayScreen extends BoardOverlay {
  private isPlaying = true;
  private waitMs = END_PAUSE_MS / 2;
  private readonly length: number;
  private readonly marks: Mark[];
  private readonly timeline: Timeline;
  private readonly counter = el('p', { class: 'counter' });
  private readonly playButton = button({
    label: t('play.replay.pause'),
    icon: Pause,
    look: 'icon',
    binding: REPLAY.playOrPause,
    onPress: () => this.onAction('playOrPause'),
  });
  private readonly speedButton = button({
    label: t('play.replay.speed', { speed: settings().replaySpeed }),
    icon: Gauge,
    look: 'quiet',
    onPress: () => this.setSpeed(((settings().replaySpeed + 7) % 9) + 1),
  });

  constructor(
    private readonly play: Watched,
    private readonly replay: Replay,
    private readonly exits: ReplayHost,
  ) {
    super('replay', exits);
    this.length = replay.moves.length;
    this.marks = marksOf(play.world.maze, replay.moves);
    this.timeline = new Timeline(this.length, this.marks, (move) => this.seek(move));
  }

  override get context(): InputContext {
    return REPLAY;
  }

  override get isAnimating(): boolean {
    return this.isPlaying;
  }

  private get position(): number {
    return this.play.moves.length;
  }

  create(): void {
    const controls = el(
      'div',
      { class: 'replay-controls' },
      holdButton(this, 'stepBack', {
        label: t('play.replay.stepBack'),
        icon: StepBack,
        look: 'icon',
        binding: REPLAY.stepBack,
      }),
      this.playButton,
      holdButton(this, 'stepOn', {
        label: t('play.replay.stepOn'),
        icon: StepForward,
        look: 'icon',
        binding: REPLAY.stepOn,
      }),
      this.speedButton,
      el(
        'p',
        { class: 'muted for-keyboard speed-keys' },
        el('kbd', {}, '1'),
        ` ${t('play.replay.fastest')} `,
        el('kbd', {}, '9'),
        ` ${t('play.replay.slowest')}`,
      ),
      this.counter,
      this.timeline.legend,
      button({
        label: t('play.replay.playFromHere'),
        binding: REPLAY.continue,
        onPress: () => this.onAction('continue'),
      }),
      button({ label: t('play.close'), icon: X, binding: REPLAY.back, onPress: () => this.goBack() }),
    );
    this.showBar(
      el('div', { role: 'group', 'aria-label': t('play.replay.label') }, this.timeline.element, controls),
    );
    this.whenClosed(() => (this.board.haste = 1));
    this.board.camera.jump();
    this.refresh();
  }

  override onAction(action: string): void {
    const { position, marks } = this;
    if (action.startsWith('speed')) return this.setSpeed(Number(action.slice(-1)));
    switch (action) {
      case 'playOrPause':
        if (!this.isPlaying && position === this.length) this.play.seek(0);
        return this.setPlaying(!this.isPlaying);
      case 'stepOn':
        if (position < this.length) this.play.showNext();
        return this.setPlaying(false);
      case 'stepBack':
        return this.seek(position - 1);
      case 'toStart':
        return this.seek(0);
      case 'toEnd':
        return this.seek(this.length);
      case 'previousMark':
        return this.seek(marks.findLast(({ move }) => move < position)?.move ?? 0);
      case 'nextMark':
        return this.seek(marks.find(({ move }) => move > position)?.move ?? this.length);
      case 'faster':
      case 'slower':
        return this.setSpeed(settings().replaySpeed + (action === 'faster' ? -1 : 1));
      case 'continue':
        return this.play.playFromHere() ? stage.close(this) : this.goBack();
      case 'save':
        return this.exits.saveReplay();
      case 'quit':
        return this.exits.leave();
      default:
        super.onAction(action);
    }
  }

  /** Returns to the player's own position, but the end of another game stays on show beneath the prompt. */
  override goBack(): void {
    stage.close(this);
    if (this.replay.isOwnLine || this.position < this.length) this.play.stopWatching();
    this.exits.openPrompt();
  }

  protected override tick(elapsedMs: number): void {
    if (!this.isPlaying) return;
    const { playback } = this.board;
    // Moves that were undone are on the timeline, but the replay stops where play stopped.
    const end = this.position <= this.replay.end ? this.replay.end : this.length;
    this.waitMs -= elapsedMs;
    if (this.position === end) {
      if (playback.isPlaying) this.waitMs = END_PAUSE_MS;
      else if (this.waitMs <= 0) this.afterFrame(() => this.goBack());
      return;
    }
    const moveMs = MOVE_MS[settings().replaySpeed - 1];
    // A cascade is waited for. The fastest speeds outrun the frames, so several plain steps may share one.
    if (!playback.isNearlyDone && moveMs >= MOVE_MS[1]) this.waitMs = Math.max(this.waitMs, 1);
    for (; this.waitMs <= 0 && this.position < end; this.waitMs += moveMs) this.play.showNext();
    this.refresh();
  }

  private seek(move: number): void {
    this.play.seek(move);
    this.setPlaying(false);
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.waitMs = 0;
    this.playButton.firstElementChild!.replaceWith(icon(isPlaying ? Pause : Play));
    this.playButton.ariaLabel = this.playButton.title = t(
      isPlaying ? 'play.replay.pause' : 'play.replay.play',
    );
    this.refresh();
    stage.requestFrame();
  }

  private setSpeed(speed: number): void {
    if (!REPLAY_SPEEDS.some((allowed) => allowed === speed)) return;
    changeSettings({ replaySpeed: speed });
    this.waitMs = Math.min(this.waitMs, MOVE_MS[speed - 1]);
    this.refresh();
  }

  private refresh(): void {
    const speed = settings().replaySpeed;
    this.board.haste = Math.max(SLOWEST_HASTE, NATURAL_MOVE_MS / MOVE_MS[speed - 1]);
    this.timeline.show(this.position);
    setText(this.counter, t('play.replay.counter', { move: this.position, total: this.length }));
    setText(this.speedButton.querySelector('.label')!, t('play.replay.speed', { speed }));
  }
}
