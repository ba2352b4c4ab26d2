import './maze.css';
import './overlays.css';
import { writeReplay } from '../../formats/maze-writer';
import { counted } from '../../maze/describe';
import { loadWorld } from '../../maze/load';
import { openMaze, withEvents } from '../../maze/play';
import { report } from '../../maze/status';
import { navigate } from '../../platform/address';
import type { InputContext } from '../../platform/input/context';
import { isTextField } from '../../platform/input/keyboard';
import { downloadText, fileNameFor } from '../../platform/share';
import { playSound } from '../../platform/sound';
import { announce, toast } from '../../ui/messages';
import { Board } from '../board/board';
import { Hints } from '../hints/hints';
import { ReplayScreen } from '../replay/replay-screen';
import { Screen } from '../screen';
import type { Snapshot } from '../snapshot';
import { stage } from '../stage';
import { performAction } from './actions';
import { shieldPoint } from './guidance';
import { Hud } from './hud';
import { mazeKeys } from './keys';
import { MazeGame, type Change } from './maze-game';
import { tellOfLostShield } from './outcome';
import { pasteMoves } from './paste';
import { watchPointerPlay } from './pointer-play';
import { Prompt } from './prompt';
import { moveSpeech, surroundings } from './speech';
import type { Visit } from './visit';

/** Time to see a win or a loss on the board, before the prompt covers it. */
const OUTCOME_PAUSE_MS = 450;

/** A maze in play. */
export class MazeScreen extends Screen {
  play!: MazeGame;
  board!: Board;
  hud!: Hud;
  hints!: Hints;
  /** While a replay has taken the game elsewhere: the move at which play had stopped. */
  playedTo: number | null = null;
  /** Counts down to the prompt once a finished game's last move has been shown. */
  private outcomeIn: number | null = null;
  /** The latest change, until the next frame has told the player of it. */
  private untold: Change | null = null;

  constructor(readonly visit: Visit) {
    super('maze');
    this.title = visit.maze.title;
  }

  override get context(): InputContext {
    return mazeKeys();
  }

  override get isAnimating(): boolean {
    return (
      super.isAnimating ||
      this.board.isAnimating ||
      this.hints.isShowing ||
      this.outcomeIn !== null ||
      this.untold !== null
    );
  }

  override get isBusy(): boolean {
    return this.isAnimating || this.hints.isBusy;
  }

  override get acceptsRepeat(): boolean {
    return this.board.playback.isNearlyDone;
  }

  create(): void {
    const { visit } = this;
    const world = loadWorld(visit.maze);
    this.board = new Board(this, world);
    const opening = withEvents(world, () => openMaze(world));
    this.play = new MazeGame(world, visit);
    const number = visit.entry && visit.entry.set !== 'imported' ? `${visit.entry.key}. ` : '';
    this.hud = new Hud(this.root, this.play, number + visit.maze.title, visit.entry?.key === '1', this);

    // A won maze opens ready to be played again. The win is one undo away.
    if (this.play.status === 'won' && !visit.watch) this.play.history.restart();
    if (this.play.history.moves === '') this.board.open(opening);
    else this.board.catchUp();
    if (this.play.status === 'lost') this.outcomeIn = OUTCOME_PAUSE_MS;
    this.play.changed.listen((change) => this.onChange(change));
    this.hints = new Hints(this);
    this.listen();
  }

  override onOpened(): void {
    const { watch, notice } = this.visit;
    announce(`${this.visit.maze.hint} ${surroundings(this.play.world)}`);
    if (watch) {
      this.play.adopt(watch.moves, watch.isOwn);
      this.openReplay();
    }
    if (notice) toast(notice);
    else if (this.play.hasOutdatedGame)
      toast('This maze has changed since you last played it, so it starts afresh.');
  }

  override layout(): void {
    this.hud.layout();
    this.board.layout(stage.boxOf(this.hud.board));
  }

  override onTop(): void {
    this.hud.board.focus({ preventScroll: true });
  }

  override onCovered(): void {
    this.hints.clear();
  }

  override onAction(action: string, isRepeat = false): void {
    // The player's own input takes over from "show me".
    if (this.hints.isShowing && action !== 'hint') this.hints.clear();
    if (!performAction(this, action, isRepeat)) super.onAction(action);
  }

  /** Only the browser's Back button comes here, and only when the maze is stacked on another screen. */
  override goBack(): void {
    this.leave();
  }

  override inspect(): Partial<Snapshot> {
    return { maze: report(this.play.world), view: this.board.camera.view };
  }

  openPrompt(): void {
    this.outcomeIn = null;
    stage.push(new Prompt(this));
  }

  openReplay(): void {
    if (this.play.history.line === '') return toast('There is nothing to replay yet.');
    this.playedTo ??= this.play.history.moves.length;
    stage.push(new ReplayScreen(this));
  }

  /** Makes the position on show the one in play, after a replay. */
  continueHere(): void {
    if (this.playedTo === null) return;
    this.playedTo = null;
    // Watching a replay to its end is not a win.
    if (this.play.status === 'playing') this.play.commit();
  }

  saveReplay(): void {
    const { maze, id = '' } = this.visit;
    const { history } = this.play;
    const moves = history.line.slice(0, Math.max(this.playedTo ?? 0, history.moves.length) || undefined);
    if (moves === '') return toast('There is nothing to save yet.');
    downloadText(`${fileNameFor(maze.title)}.replay`, writeReplay(maze, moves, id));
    toast(`Saved a replay of ${counted(moves.length, 'move')}.`);
  }

  leave(): void {
    if (this.visit.leave) this.visit.leave.run();
    else navigate('#/');
  }

  protected override tick(elapsedMs: number): void {
    if (!stage.visible.includes(this)) return this.board.playback.skip();
    this.hints.tick();
    this.board.tick(elapsedMs);
    this.tell();
    if (this.outcomeIn === null || this.board.playback.isPlaying || stage.top !== this) return;
    if (this.outcomeIn === OUTCOME_PAUSE_MS) playSound(this.play.status === 'won' ? 'win' : 'loss');
    this.outcomeIn -= Math.max(1, elapsedMs);
    if (this.outcomeIn <= 0) this.afterFrame(() => this.openPrompt());
  }

  private listen(): void {
    const { board } = this.hud;
    Object.assign(board, {
      tabIndex: -1,
      role: 'application',
      ariaLabel: 'Maze. Arrows move, Enter switches shields, L looks around, Escape pauses.',
    });
    watchPointerPlay(board, this.play, this.board, (action) => this.onAction(action));
    const resized = new ResizeObserver(() => stage.layout());
    resized.observe(board);
    this.whenClosed(() => resized.disconnect());
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (stage.top === this && !isTextField(target))
        pasteMoves(this.play, clipboardData?.getData('text') ?? '');
    };
    addEventListener('paste', onPaste, { signal: this.closed });
  }

  private onChange(change: Change): void {
    if (change.kind === 'move') this.board.animate(change.events);
    else if (change.kind === 'undo') this.board.rewind(change.were);
    else this.board.catchUp();
    const isOver = this.play.status !== 'playing' && change.kind === 'move' && this.playedTo === null;
    this.outcomeIn = isOver ? OUTCOME_PAUSE_MS : null;
    this.untold = change;
    if (change.kind === 'move' && this.playedTo === null) tellOfLostShield(change.events, this.play.world);
  }

  /** Once a frame at most, however many moves were made in it. */
  private tell(): void {
    const { untold, play, board, hud } = this;
    const shield = shieldPoint(play.world);
    if (shield) hud.keepCardsClearOf((shield.y + 0.5 - board.camera.view.y) / board.camera.view.height);
    if (!untold) return;
    this.untold = null;
    hud.update();
    if (stage.top !== this || this.hints.isShowing) return;
    announce(
      untold.kind === 'move'
        ? moveSpeech(untold.events, play.world)
        : `Move ${play.history.moves.length}. ${surroundings(play.world)}`,
    );
  }
}
