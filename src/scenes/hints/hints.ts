import type { Change } from '../../game/game';
import { pointOf } from '../../maze/status';
import { t, type MessageId } from '../../messages/translate';
import { playSound } from '../../platform/sound';
import { HintClient } from '../../solver/hints/client';
import { firstLeg, type Leg } from '../../solver/hints/leg';
import { UNGUIDED_SECONDS, WAY_SECONDS } from '../../solver/hints/messages';
import type { ButtonSpec } from '../../ui/button';
import { announce, toast } from '../../ui/messages';
import { mazeKeys } from '../maze/keys';
import { surroundings } from '../maze/speech';
import { DeadEnd } from './dead-end';
import { HintCard } from './hint-card';
import { HintMarks } from './hint-marks';
import type { HintHost } from './host';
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

  /** `bestWin` is the player's own, which guides the search as the stored solution does. */
  constructor(
    private readonly host: HintHost,
    bestWin: string | null,
  ) {
    const { game, board, closed: signal } = host;
    this.client = new HintClient(game.world.maze, bestWin ? [bestWin] : []);
    this.marks = new HintMarks(board, game.world);
    this.deadEnd = new DeadEnd(host, this.client);
    host.cards.append(this.card.element);
    game.changed.listen((change) => this.onChange(change));
    signal.addEventListener('abort', () => this.client.stop());
    // Input that means nothing to the game stops "show me" too. A key that does has been handled by now.
    addEventListener('keydown', (event) => event.repeat || event.defaultPrevented || this.interrupt(), {
      signal,
    });
    addEventListener('pointerup', () => this.interrupt(), { signal });
  }

  get isBusy(): boolean {
    return this.isSearching || this.isShowing;
  }

  get isShowing(): boolean {
    return this.hint?.step === 'showing';
  }

  private get moves(): string {
    return this.host.game.moves;
  }

  /** Each call gives away one step more. */
  next(): void {
    const { hint } = this;
    if (this.host.game.status === 'won') return toast(t('play.hint.alreadyWon'));
    if (this.isBusy) return;
    if (!hint || hint.step === 'shown') return void this.search();
    hint.step = hint.step === 'pointer' ? 'moves' : 'showing';
    hint.shownFrom = this.moves.length;
    this.show(hint);
  }

  /** Takes back what "show me" played, or leaves a dead end. */
  rewind(): void {
    const keep = this.hint?.step === 'shown' ? this.hint.shownFrom : this.deadEnd.rewindTo;
    if (keep === null) return toast(t('play.hint.nothingToRewind'));
    if (this.host.game.rewind(keep)) playSound('undo');
  }

  /** Stops "show me" or a search, and takes the hint off the board. */
  clear(): void {
    if (this.hint) this.marks.clear();
    this.host.game.endShowing();
    this.hint = null;
    this.isSearching = false;
    this.client.cancelHint();
    this.card.hide();
  }

  /** Stops "show me" where it is. Returns false if it was not playing. */
  interrupt(): boolean {
    const { hint, host } = this;
    if (hint?.step !== 'showing') return false;
    hint.step = 'shown';
    host.game.endShowing();
    announce(surroundings(host.game.world));
    const hasPlayed = this.moves.length > hint.shownFrom;
    this.card.show(
      t('play.hint.yourTurn'),
      hasPlayed ? this.offer('rewind', 'play.hint.takeBack') : undefined,
    );
    return true;
  }

  /** Plays "show me" a move at a time, as each is seen. */
  tick(): void {
    const { hint } = this;
    const { game, board } = this.host;
    if (hint?.step !== 'showing' || !board.playback.isNearlyDone) return;
    const move = hint.leg.moves[this.moves.length - hint.from.length];
    // Another tab may have moved on, which ends the hint.
    game.catchUp();
    if (this.isShowing && move && game.play(move, 'hint') > 0) return;
    if (game.status === 'playing') this.interrupt();
    else this.clear();
  }

  private async search(): Promise<void> {
    const { moves, host, client } = this;
    this.clear();
    this.deadEnd.forget();
    this.isSearching = true;
    this.card.show(t('play.hint.searching'), undefined, client.knowsWin ? WAY_SECONDS : UNGUIDED_SECONDS);
    const advice = await client.ask('hint', moves).catch(() => {
      this.clear();
      this.card.show(t('play.hint.notLoaded'), this.offer('hint', 'play.hint.tryAgain'));
    });
    if (!advice) return;
    this.clear();
    if (advice.verdict !== 'way') return this.deadEnd.report(advice);
    host.game.markHelped();
    if (this.moves !== moves) return;
    playSound('hint');
    this.hint = { leg: firstLeg(host.game.world, advice.moves), from: moves, step: 'pointer', shownFrom: 0 };
    this.show(this.hint);
  }

  private offer(action: 'hint' | 'rewind', label: MessageId): ButtonSpec {
    return { label: t(label), binding: mazeKeys()[action], onPress: () => this.host.act(action) };
  }

  private show({ leg, from, step }: Hint): void {
    const done = this.moves.length - from.length;
    if (step === 'pointer') {
      const { x, y } = pointOf(this.host.game.world, leg.object.cell);
      announce(t('play.hint.ringAt', { x, y }));
      this.marks.ring(leg.object.cell);
      this.card.show(pointerText(leg, this.host.game.world), this.offer('hint', 'play.hint.nextMoves'));
    } else if (step === 'moves') {
      const moves = leg.moves.slice(done, MOVES_DRAWN);
      this.marks.path(moves, leg.cells.slice(done));
      this.card.show(
        movesText(moves, leg.moves.length - MOVES_DRAWN),
        this.offer('hint', 'play.hint.showMe'),
      );
    } else {
      this.marks.clear();
      this.card.show(t('play.hint.watch'));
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
