import type { Change } from '../../game/game';
import { currentRoom } from '../../maze/rooms';
import { pointOf } from '../../maze/status';
import { t, type MessageId } from '../../messages/translate';
import { playSound } from '../../platform/sound';
import { HintClient } from '../../solver/hints/client';
import { firstLeg, type Leg } from '../../solver/hints/leg';
import { GUIDED_SECONDS, UNGUIDED_SECONDS } from '../../solver/hints/messages';
import type { ButtonSpec } from '../../ui/button';
import { announce, dropEarlierToasts, toast } from '../../ui/messages';
import { mazeKeys } from '../maze/keys';
import { surroundings } from '../maze/speech';
import { DeadEnd } from './dead-end';
import { HintCard } from './hint-card';
import { HintMarks } from './hint-marks';
import type { HintHost } from './host';
import { Steps, type Step } from './steps';
import { ghostsSpeech, ghostsText, ideaText, movesText, pointerText, wordText } from './wording';

const MOVES_DRAWN = 6;

interface Hint {
  leg: Leg;
  /** The player's moves when it was given. */
  from: string;
  /** The one on show, and those still to come. */
  steps: Step[];
  /** How many moves had been played when "show me" began. */
  shownFrom: number;
}

/** Hints in steps, so that nobody is spoiled by accident: the idea, a key position, the next moves, and "show me". */
export class Hints {
  private readonly client: HintClient;
  private readonly card: HintCard;
  private readonly marks: HintMarks;
  private readonly deadEnd: DeadEnd;
  private readonly steps: Steps;
  private hint: Hint | null = null;
  private isSearching = false;

  /** `bestWin` is the player's own, which guides the search as the stored solution does. */
  constructor(
    private readonly host: HintHost,
    bestWin: string | null,
  ) {
    const { game, board, closed: signal } = host;
    this.client = new HintClient(game.world.maze, bestWin ? [bestWin] : []);
    this.card = new HintCard(() => this.clear(), host.texts.foreign);
    this.marks = new HintMarks(board, game.world);
    this.steps = new Steps(game.world, host.texts.foreign !== undefined);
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
    return this.step === 'showing';
  }

  private get step(): Step | undefined {
    return this.hint?.steps[0];
  }

  private get moves(): string {
    return this.host.game.moves;
  }

  /** Each call gives away one step more. */
  next(): void {
    const { hint, step } = this;
    if (this.host.game.status === 'won') return toast(t('play.hint.alreadyWon'));
    if (this.isBusy) return;
    // A message may lie over the cell that the hint is about to mark.
    dropEarlierToasts();
    if (!hint || step === 'shown' || (step !== 'moves' && hint.from !== this.moves))
      return void this.search();
    hint.steps.shift();
    hint.shownFrom = this.moves.length;
    this.show(hint);
  }

  /** Takes back what "show me" played, or leaves a dead end. */
  rewind(): void {
    const keep = this.step === 'shown' ? this.hint!.shownFrom : this.deadEnd.rewindTo;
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
    if (!hint || !this.isShowing) return false;
    hint.steps.shift();
    host.game.endShowing();
    announce(surroundings(host.game.world, host.texts), host.texts.foreign);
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
    if (!hint || !this.isShowing || !board.playback.isNearlyDone) return;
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
    this.card.show(t('play.hint.searching'), undefined, client.knowsWin ? GUIDED_SECONDS : UNGUIDED_SECONDS);
    const advice = await client.ask('hint', moves).catch(() => {
      this.clear();
      this.card.show(t('play.hint.notLoaded'), this.offer('hint', 'play.hint.tryAgain'));
    });
    if (!advice) return;
    this.clear();
    if (advice.verdict !== 'way') return this.deadEnd.report(advice, true);
    host.game.markHelped();
    if (this.moves !== moves) return;
    playSound('hint');
    const leg = firstLeg(host.game.world, advice.moves);
    this.hint = { leg, from: moves, steps: this.steps.for(leg), shownFrom: 0 };
    this.show(this.hint);
  }

  private offer(action: 'hint' | 'rewind', label: MessageId): ButtonSpec {
    return { label: t(label), binding: mazeKeys()[action], onPress: () => this.host.act(action) };
  }

  private show({ leg, from, steps: [step, next] }: Hint): void {
    const { world } = this.host.game;
    const more = this.offer('hint', next === 'moves' ? 'play.hint.nextMoves' : 'play.hint.more');
    const done = this.moves.length - from.length;
    const isRinged = step === 'pointer' || (step === 'idea' && leg.room !== currentRoom(world));
    this.steps.noteTold(step, leg);
    if (isRinged) {
      announce(t('play.hint.ringAt', { ...pointOf(world, leg.object.cell) }));
      this.marks.ring(leg.object.cell);
    } else {
      this.marks.clear();
    }
    if (step === 'word') return this.card.show(wordText(leg, world), more);
    if (step === 'idea') return this.card.show(ideaText(leg, world, this.host.texts), more);
    if (step === 'pointer') return this.card.show(pointerText(leg, world, this.host.texts), more);
    if (step === 'showing') return this.card.show(t('play.hint.watch'));
    if (step === 'ghosts') {
      announce(ghostsSpeech(leg, world));
      this.marks.ghosts(leg.ghosts);
      return this.card.show(ghostsText(leg, world), more);
    }
    const moves = leg.moves.slice(done, MOVES_DRAWN);
    this.marks.path(moves, leg.cells.slice(done));
    this.card.show(movesText(moves, leg.moves.length - MOVES_DRAWN), this.offer('hint', 'play.hint.showMe'));
  }

  private onChange(change: Change): void {
    const { hint, moves, step } = this;
    if (change.kind === 'move' && change.events[0]?.type === 'refused') return;
    if (!hint || !step) return this.clear();
    const { status, isWatching } = this.host.game;
    if (status === 'playing' && !isWatching && this.steps.lasts(step, hint.leg)) return this.marks.release();
    if (step === 'showing' && change.kind === 'move' && (hint.from + hint.leg.moves).startsWith(moves))
      return;
    // Drawn moves stay for as long as the player keeps to them.
    const drawn = step === 'moves' ? hint.from + hint.leg.moves.slice(0, MOVES_DRAWN) : '';
    if (change.kind === 'move' && moves.length < drawn.length && drawn.startsWith(moves)) this.show(hint);
    else this.clear();
  }
}
