import type { Move } from '../../maze/moves';
import { pointOf } from '../../maze/status';
import { playSound } from '../../platform/sound';
import { standingOf } from '../../saves/progress';
import { HintClient } from '../../solver/hints/client';
import { firstLeg, type Leg } from '../../solver/hints/leg';
import { UNGUIDED_SECONDS, WAY_SECONDS } from '../../solver/hints/messages';
import type { ButtonSpec } from '../../ui/button';
import { announce, toast } from '../../ui/messages';
import { mazeKeys } from '../maze/keys';
import type { Change } from '../maze/maze-game';
import type { MazeScreen } from '../maze/maze-screen';
import { HintCard } from './hint-card';
import { surroundings } from '../maze/speech';
import { DeadEnd } from './dead-end';
import { HintMarks } from './hint-marks';
import { movesText, pointerText } from './wording';

const MOVES_DRAWN = 6;

interface Hint {
  leg: Leg;
  /** The player's moves when it was given. */
  from: string;
  step: 'pointer' | 'moves' | 'showing' | 'shown';
  /** How many moves had been played when "show me" began. */
  shownFrom: number;
}

/** Hints in three steps, so that nobody is spoiled by accident: what to look at, the next moves, and "show me". */
export class Hints {
  private readonly client: HintClient;
  private readonly card = new HintCard(() => this.clear());
  private readonly marks: HintMarks;
  private readonly deadEnd: DeadEnd;
  private hint: Hint | null = null;
  private isSearching = false;

  constructor(private readonly maze: MazeScreen) {
    const { id, maze: definition } = maze.visit;
    const standing = id ? standingOf(id, definition) : null;
    this.client = new HintClient(
      definition,
      standing?.best && !standing.isBestOutdated ? [standing.best.moves] : [],
    );
    this.marks = new HintMarks(maze.board, maze.play.world);
    this.deadEnd = new DeadEnd(maze, this.client);
    maze.hud.cards.append(this.card.element);
    maze.play.changed.listen((change) => this.onChange(change));
    maze.whenClosed(() => this.client.stop());
  }

  get isBusy(): boolean {
    return this.isSearching || this.isShowing;
  }

  get isShowing(): boolean {
    return this.hint?.step === 'showing';
  }

  private get moves(): string {
    return this.maze.play.history.moves;
  }

  /** Each call gives away one step more. */
  next(): void {
    const { hint } = this;
    if (this.maze.play.status === 'won') return toast('This maze is already won.');
    if (this.isBusy) return;
    if (!hint || hint.step === 'shown') return void this.search();
    hint.step = hint.step === 'pointer' ? 'moves' : 'showing';
    hint.shownFrom = this.moves.length;
    this.show(hint);
  }

  /** Takes back what "show me" played, or leaves a dead end. */
  rewind(): void {
    const keep = this.hint?.step === 'shown' ? this.hint.shownFrom : this.deadEnd.rewindTo;
    if (keep === null) return toast('There is nothing to rewind to. A hint says whether there is a way on.');
    this.maze.play.show(keep);
    this.maze.play.commit();
    playSound('undo');
  }

  /** Stops "show me" or a search, and takes the hint off the board. */
  clear(): void {
    if (this.hint) this.marks.clear();
    this.hint = null;
    this.isSearching = false;
    this.client.cancelHint();
    this.card.hide();
  }

  /** Plays "show me" a move at a time, as each is seen. */
  tick(): void {
    const { hint, maze } = this;
    if (hint?.step !== 'showing' || !maze.board.playback.isNearlyDone) return;
    const move = hint.leg.moves[this.moves.length - hint.from.length];
    if (move) return maze.play.play(move as Move);
    if (maze.play.status !== 'playing') return this.clear();
    hint.step = 'shown';
    announce(surroundings(maze.play.world));
    this.card.show('Your turn again.', this.offer('rewind', 'Take it back'));
  }

  private async search(): Promise<void> {
    const { moves, maze, client } = this;
    this.clear();
    this.deadEnd.forget();
    this.isSearching = true;
    this.card.show('Looking for a way on…', undefined, client.knowsWin ? WAY_SECONDS : UNGUIDED_SECONDS);
    const advice = await client.ask('hint', moves).catch(() => {
      this.clear();
      this.card.show('Hints could not be loaded. Check your connection.', this.offer('hint', 'Try again'));
    });
    if (!advice) return;
    this.clear();
    if (advice.verdict !== 'way') return this.deadEnd.report(advice);
    maze.play.markHelped();
    playSound('hint');
    this.hint = { leg: firstLeg(maze.play.world, advice.moves), from: moves, step: 'pointer', shownFrom: 0 };
    this.show(this.hint);
  }

  private offer(action: 'hint' | 'rewind', label: string): ButtonSpec {
    return { label, binding: mazeKeys()[action], onPress: () => this.maze.onAction(action) };
  }

  private show({ leg, from, step }: Hint): void {
    const done = this.moves.length - from.length;
    if (step === 'pointer') {
      const { x, y } = pointOf(this.maze.play.world, leg.object.cell);
      announce(`The ring is at ${x}, ${y}.`);
      this.marks.ring(leg.object.cell);
      this.card.show(pointerText(leg, this.maze.play.world), this.offer('hint', 'Next moves'));
    } else if (step === 'moves') {
      const moves = leg.moves.slice(done, MOVES_DRAWN);
      this.marks.path(moves, leg.cells.slice(done));
      this.card.show(movesText(moves, leg.moves.length - MOVES_DRAWN), this.offer('hint', 'Show me'));
    } else {
      this.marks.clear();
      this.card.show('Watch…');
    }
  }

  private onChange(change: Change): void {
    const { hint, moves } = this;
    if (change.kind === 'move' && change.events[0]?.type === 'refused') return;
    if (hint?.step === 'showing' && change.kind === 'move' && (hint.from + hint.leg.moves).startsWith(moves))
      return;
    // Drawn moves stay for as long as the player keeps to them.
    const drawn = hint?.step === 'moves' ? hint.from + hint.leg.moves.slice(0, MOVES_DRAWN) : '';
    if (change.kind === 'move' && moves.length < drawn.length && drawn.startsWith(moves)) this.show(hint!);
    else this.clear();
  }
}
