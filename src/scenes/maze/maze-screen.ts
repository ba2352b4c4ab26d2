import './maze.css';
import './notes.css';
import './overlays.css';
import { Game, type Change } from '../../game/game';
import { loadWorld } from '../../maze/load';
import { openMaze, withEvents } from '../../maze/play';
import { report } from '../../maze/status';
import { t } from '../../messages/translate';
import { leaveTo, type Arrival } from '../../platform/address';
import type { InputContext } from '../../platform/input/context';
import { isTextField } from '../../platform/input/keyboard';
import { watchRecords } from '../../platform/records';
import { playSound } from '../../platform/sound';
import { GAMES } from '../../saves/games';
import { announce, toast } from '../../ui/messages';
import { unmarked } from '../../ui/mixed-text';
import { Board } from '../board/board';
import { Hints } from '../hints/hints';
import { firstMeeting } from '../loops/first-meeting';
import { ReplayScreen } from '../replay/replay-screen';
import { saveReplay } from '../replay/save-replay';
import { SceneScreen } from '../scene-screen';
import type { Screen } from '../screen';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { performAction } from './actions';
import { Hud } from './hud';
import { mazeKeys } from './keys';
import { LateSave } from './late-save';
import { textsOf, type MazeTexts } from './maze-texts';
import { offerCard } from './offer-card';
import { tellOfLostShield } from './outcome';
import { pasteMoves } from './paste';
import { watchPointerPlay } from './pointer-play';
import { Prompt } from './prompt';
import { PushPreview } from './push-preview';
import { moveSpeech, surroundings } from './speech';
import type { Visit } from './visit';
import { VisitStore } from './visit-store';

/** Time to see a win or a loss on the board, before the prompt covers it. */
const OUTCOME_PAUSE_MS = 450;

/** A maze in play: it shows a `Game`, and passes the player's input to it. */
export class MazeScreen extends SceneScreen {
  play!: Game;
  board!: Board;
  hints!: Hints;
  protected hud!: Hud;
  private preview!: PushPreview;
  private lateSave!: LateSave;
  private readonly store: VisitStore;
  readonly texts: MazeTexts;
  /** The last screen to be opened that shows something of the position. */
  private overlay: Screen | null = null;
  /** Counts down to the prompt once a finished game's last move has been shown. */
  private outcomeIn: number | null = null;
  /** The latest change, until a frame has told the player of it. */
  private untold: Change | null = null;
  private isTellingDue = false;

  constructor(readonly visit: Visit) {
    super('maze');
    this.texts = textsOf(visit);
    this.title = unmarked(this.texts.shown(visit.maze.title));
    this.store = new VisitStore(visit);
  }

  override get context(): InputContext {
    return mazeKeys();
  }

  override get isAnimating(): boolean {
    return (
      super.isAnimating ||
      this.board.isAnimating ||
      this.hints.isShowing ||
      (this.outcomeIn !== null && stage.top === this) ||
      this.untold !== null ||
      this.play.isUnsaved
    );
  }

  override get isBusy(): boolean {
    return this.isAnimating || this.hints.isBusy;
  }

  override get acceptsRepeat(): boolean {
    return this.board.playback.isNearlyDone;
  }

  override get returnTicket(): Arrival | null {
    return this.visit.id && stage.screens[0] === this ? this.onShow : null;
  }

  private get onShow(): Arrival {
    const { mode, status } = this.play;
    const isPrompted = this.outcomeIn !== null || stage.screens.some((screen) => screen instanceof Prompt);
    return mode.kind === 'watching'
      ? { watch: { moves: mode.replay.moves, isOwn: !mode.replay.helped } }
      : {
          showsWin: status === 'won',
          toldOutcome: status === 'playing' ? undefined : isPrompted ? 'open' : 'closed',
        };
  }

  create(): void {
    const { visit, store } = this;
    const world = loadWorld(visit.maze);
    const board = (this.board = new Board(this.scene, world, visit.material));
    const opening = withEvents(world, () => openMaze(world));
    const game = (this.play = new Game(world, store, Date.now, visit.showsWin));
    // The version that was asked for is the one that a reload returns to.
    if (visit.version) game.touch();
    const lesson = firstMeeting(visit, game, this.closed, () => this.onTop());
    this.hud = new Hud(this.root, game, visit, this, lesson);
    this.whenClosed(() => this.hud.close());

    if (game.moves === '') board.open(opening);
    else board.catchUp();
    // An outcome that has been told gets no pause, and so no sound.
    if (game.status !== 'playing' && visit.toldOutcome !== 'closed')
      this.outcomeIn = visit.toldOutcome ? 0 : OUTCOME_PAUSE_MS;
    game.changed.listen((change) => this.onChange(change));
    game.caughtUp.listen(() => this.onCaughtUp());
    const { cards } = this.hud;
    const act = (action: string): void => this.onAction(action);
    this.hints = new Hints({ game, board, cards, texts: this.texts, act, closed: this.closed }, store.best);
    this.preview = new PushPreview(game, board);
    this.lateSave = new LateSave(game, board, this.closed);
    if (visit.card) cards.append(offerCard(visit.card, game, () => this.onTop()));
    this.listen();
  }

  override remake(): void {
    this.visit.remake?.({
      watch: undefined,
      showsWin: false,
      toldOutcome: undefined,
      ...this.onShow,
      history: this.store.latest,
    });
  }

  override onOpened(): void {
    const { watch, notice, maze } = this.visit;
    announce(
      `${this.texts.shown(maze.hint)} ${surroundings(this.play.world, this.texts)}`,
      this.texts.foreign,
    );
    if (watch) this.openReplay(watch);
    if (notice) toast(notice);
  }

  override layout(): void {
    this.hud.layout();
    this.board.layout(stage.boxOf(this.hud.board));
  }

  override onTop(): void {
    this.hud.board.focus({ preventScroll: true });
  }

  override onCovered(): void {
    this.play.saveNow();
    this.hints.clear();
  }

  override onAction(action: string, isRepeat = false): void {
    if (!performAction(this, action, isRepeat)) super.onAction(action);
  }

  /** Only the browser's Back button comes here, and only when the maze is stacked on another screen. */
  override goBack(): void {
    this.leave();
  }

  override inspect(): Partial<Snapshot> {
    return { maze: report(this.play.world), view: this.board.camera.view };
  }

  openOverlay(overlay: Screen): void {
    stage.push((this.overlay = overlay));
  }

  openPrompt(): void {
    this.outcomeIn = null;
    this.openOverlay(new Prompt(this.play, this.visit, this.store, this));
  }

  /** Watches `other`, or else the player's own line. */
  openReplay(other?: Visit['watch']): void {
    if (!other && this.play.own.line === '') return toast(t('play.replay.nothing'));
    this.openOverlay(new ReplayScreen(this.play, this.play.watch(other), this));
  }

  saveReplay(): void {
    saveReplay(this.play, this.visit.id ?? '');
  }

  leave(): void {
    if (this.visit.leave) this.visit.leave.run();
    else leaveTo();
  }

  protected override tick(elapsedMs: number): void {
    this.lateSave.tick();
    if (!stage.visible.includes(this)) return this.board.playback.skip();
    this.hints.tick();
    this.board.tick(elapsedMs);
    this.preview.tick();
    this.tell();
    if (this.outcomeIn === null || this.board.playback.isPlaying || stage.top !== this) return;
    if (this.outcomeIn === OUTCOME_PAUSE_MS) playSound(this.play.status === 'won' ? 'win' : 'loss');
    this.outcomeIn -= Math.max(1, elapsedMs);
    if (this.outcomeIn <= 0) this.afterFrame(() => this.openPrompt());
  }

  private listen(): void {
    const { play, closed: signal } = this;
    const { board } = this.hud;
    Object.assign(board, { tabIndex: -1, role: 'application', ariaLabel: t('play.board') });
    watchPointerPlay(board, this);
    const resized = new ResizeObserver(() => stage.layout());
    resized.observe(board);
    this.whenClosed(() => resized.disconnect());
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (stage.top === this && !isTextField(target)) pasteMoves(play, clipboardData?.getData('text') ?? '');
    };
    addEventListener('paste', onPaste, { signal });
    this.whenClosed(watchRecords(GAMES, () => play.isWatching || play.catchUp()));
  }

  private onChange(change: Change): void {
    const { play, board } = this;
    if (change.kind === 'move') board.animate(change.events);
    else if (change.kind === 'undo') board.rewind(change.were);
    else board.catchUp();
    const isOwnMove = change.kind === 'move' && !play.isWatching;
    this.outcomeIn = isOwnMove && play.status !== 'playing' ? OUTCOME_PAUSE_MS : null;
    this.untold = change;
    if (isOwnMove) tellOfLostShield(change.events, play.world);
  }

  private onCaughtUp(): void {
    if (this.overlay) stage.close(this.overlay);
    toast(t('play.caughtUp', { move: this.play.moves.length }));
  }

  /** Once, however many moves were made meanwhile. It leaves a move's first frame, which is the busiest, to the board. */
  private tell(): void {
    const { untold, play, board, hud } = this;
    hud.keepClear(board.camera);
    if (!untold) return;
    this.isTellingDue = !this.isTellingDue && untold.kind === 'move';
    if (this.isTellingDue) return;
    this.untold = null;
    hud.update();
    if (stage.top !== this || this.hints.isShowing) return;
    announce(
      untold.kind === 'move'
        ? moveSpeech(untold.events, play.world, this.texts)
        : `${t('play.speech.move', { move: play.moves.length })} ${surroundings(play.world, this.texts)}`,
      this.texts.foreign,
    );
  }
}
