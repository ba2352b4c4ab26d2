import type { MazeEvent } from '../maze/events';
import { MAX_MOVE_LIST, type Move } from '../maze/moves';
import { Playhead } from '../maze/playhead';
import { statusOf, type Status } from '../maze/status';
import { tryMoves } from '../maze/trial';
import type { MazeWorld } from '../maze/world';
import { Signal } from '../platform/signal';
import * as History from './history';
import { covers, type Line } from './line';
import type { GameStore } from './store';

/** How the position changed: by a move, by an undo from where things `were`, or in some way not worth animating. */
export type Change =
  { kind: 'move'; events: MazeEvent[] } | { kind: 'undo'; were: Int32Array } | { kind: 'jump' };

/** Moves that are watched on the board. The player's own line is not touched meanwhile. */
export interface Replay {
  moves: string;
  /** True for the line in play, and false for a best win or somebody else's game. */
  isOwnLine: boolean;
  /** Playing on from it counts as help. */
  helped: boolean;
  /** Where it stops when left to run. Moves that were undone lie beyond. */
  end: number;
}

export type Mode = { kind: 'playing' } | { kind: 'watching'; replay: Replay };

/** Who makes a move: the player, a pasted list, or a hint that is shown, which one undo takes back. */
export type Mover = 'player' | 'list' | 'hint';

const JUMP: Change = { kind: 'jump' };

/**
 * A game in play. The world shows either the player's position or a replay's. Whatever changes the player's
 * history goes through `change`, which first leaves any replay and catches up with other tabs, and then stores it.
 */
export class Game {
  readonly changed = new Signal<Change>();
  /** Another tab or a backup has moved the game on. */
  readonly caughtUp = new Signal();
  /** Asked before each of the player's moves. If it says yes, whoever set it must soon call `saveNow`. */
  canSaveWait = (): boolean => false;
  private isSaveDue = false;
  private currentMode: Mode = { kind: 'playing' };
  private history: History.History;
  private readonly playhead: Playhead;
  private lastId = 0;
  private ownStatus: Status = 'playing';
  /** A stretch that one undo takes back whole: what a hint has played, or a jump back. It leads `from` a cursor to `moves`. */
  private leap: { from: number; moves: string; isOpen: boolean } | null = null;

  /** `world` must be at its start. A stored game is played onto it, and with `showsWin` stays there even if it is won. */
  constructor(
    readonly world: MazeWorld,
    private readonly store: GameStore,
    private readonly now: () => number,
    showsWin = false,
  ) {
    this.playhead = new Playhead(world);
    this.history = store.takeNews() ?? History.newHistory(this.newId());
    this.showOwnPosition();
    // A won maze opens ready to be played again. The win is one undo away.
    if (this.status !== 'won' || showsWin) return;
    this.history = History.restart(this.history, this.newId());
    this.showOwnPosition();
  }

  get mode(): Mode {
    return this.currentMode;
  }

  get isWatching(): boolean {
    return this.mode.kind === 'watching';
  }

  /** The moves that lead to the position on show, which is a replay's while one is watched. */
  get moves(): string {
    return this.playhead.moves;
  }

  /** Of the position on show. */
  get status(): Status {
    return statusOf(this.world);
  }

  /** The player's own position, whatever is on show. `line` includes the moves that can be redone. */
  get own(): { moves: string; line: string; status: Status; isHelped: boolean } {
    const { moves: line, helped } = History.lineOf(this.history);
    return { moves: History.movesOf(this.history), line, status: this.ownStatus, isHelped: helped };
  }

  get isUntouched(): boolean {
    return History.allLines(this.history).every(({ moves }) => moves === '');
  }

  /** The lines that undo and redo do not reach, the latest first. */
  get linesAside(): Line[] {
    const line = History.lineOf(this.history);
    return this.history.aside.filter((other) => !covers(line, other)).reverse();
  }

  /** True once the line is as long as a move list may be, so that every game can be saved as a replay. */
  get isFull(): boolean {
    return this.history.cursor >= MAX_MOVE_LIST;
  }

  /** True while a move waits for `saveNow`. There is never more than one. */
  get isUnsaved(): boolean {
    return this.isSaveDue;
  }

  accepts(move: Move): boolean {
    return tryMoves(this.world, move).moves !== '';
  }

  /** The one way in for moves. They stop at the first that is refused. Returns how many were played. */
  play(moves: string, mover: Mover = 'player'): number {
    const canWait = mover === 'player' && moves.length === 1 && !this.isSaveDue && this.canSaveWait();
    let count = 0;
    this.change(() => {
      const from = this.leap?.isOpen ? this.leap.from : this.history.cursor;
      while (count < moves.length && this.playMove(moves[count] as Move, mover)) count++;
      if (count === 0) return;
      if (mover === 'hint') this.leap = { from, moves: this.moves, isOpen: true };
      else if (this.leap && this.leap.from > this.leap.moves.length) this.leap = null;
      else this.endShowing();
    }, canWait);
    return count;
  }

  /** The next move that a hint plays starts a new stretch to undo. */
  endShowing(): void {
    if (this.leap) this.leap.isOpen = false;
  }

  undo(): boolean {
    return this.change(() => {
      const { leap } = this;
      if (leap?.moves === this.moves && leap.from <= this.own.line.length) {
        this.leap = null;
        return this.goTo({ ...this.history, cursor: leap.from });
      }
      const were = this.world.Position.cell.slice();
      this.goTo(History.stepBack(this.history), this.moves === '' ? JUMP : { kind: 'undo', were });
    });
  }

  redo(): boolean {
    return this.change(() => {
      const move = this.own.line[this.history.cursor];
      if (move) this.playMove(move as Move, 'player');
      else if (History.canRedo(this.history)) this.goTo(History.restart(this.history, this.newId()));
    });
  }

  restart(): boolean {
    return this.change(() => this.moves !== '' && this.goTo(History.restart(this.history, this.newId())));
  }

  /** Undoes all but the first `count` moves, in a way that one undo takes back. */
  jumpBack(count: number): boolean {
    const from = this.own.moves.length;
    if (!this.rewind(count)) return false;
    this.leap = { from, moves: this.moves, isOpen: false };
    return true;
  }

  /** Undoes all but the first `count` moves. */
  rewind(count: number): boolean {
    return this.change(() => count < this.moves.length && this.goTo({ ...this.history, cursor: count }));
  }

  resume(line: Line): void {
    this.change(() => this.goTo(History.resume(this.history, line)));
  }

  markHelped(): void {
    this.change(() => (this.history = History.markHelped(this.history)));
  }

  /** Stores the game as it is, which makes this version of its maze the one that was played last. */
  touch(): void {
    this.change(() => (this.history = { ...this.history }));
  }

  /** Watches `moves`, or else the line in play. The maze must accept them all. */
  watch(other?: { moves: string; isOwn: boolean }): Replay {
    this.saveNow();
    const { line, moves, isHelped } = this.own;
    const replay: Replay = other
      ? { moves: other.moves, isOwnLine: false, helped: !other.isOwn, end: other.moves.length }
      : { moves: line, isOwnLine: true, helped: isHelped, end: moves.length || line.length };
    this.currentMode = { kind: 'watching', replay };
    this.seek(0);
    return replay;
  }

  /** Shows the replay after `count` moves. */
  seek(count: number): void {
    if (this.mode.kind !== 'watching') return;
    this.playhead.goTo(this.mode.replay.moves.slice(0, Math.max(0, count)));
    this.changed.emit(JUMP);
  }

  /** Shows the replay's next move. */
  showNext(): void {
    const move = this.mode.kind === 'watching' && this.mode.replay.moves[this.moves.length];
    if (move) this.changed.emit({ kind: 'move', events: this.playhead.play(move as Move) });
  }

  /** Returns to the player's own position. */
  stopWatching(): void {
    if (!this.isWatching) return;
    this.currentMode = { kind: 'playing' };
    this.showOwnPosition();
    this.changed.emit(JUMP);
    this.catchUp();
  }

  /** Makes the replay's position the player's. False where the replay is over: watching a win is no win. */
  playFromHere(): boolean {
    const { mode, moves, status } = this;
    if (mode.kind !== 'watching' || status !== 'playing') return false;
    const { replay } = mode;
    this.change(() => {
      const isOnLine = replay.isOwnLine && this.own.line === replay.moves;
      const line = { id: this.newId(), moves: replay.moves, helped: replay.helped };
      this.goTo({ ...(isOnLine ? this.history : History.begin(this.history, line)), cursor: moves.length });
    });
    return true;
  }

  /** Takes up what another tab or a backup has stored. Lines that only this tab knows are set aside. */
  catchUp(): void {
    const stored = this.store.takeNews();
    if (!stored) return;
    this.history = History.absorb(stored, this.history);
    this.currentMode = { kind: 'playing' };
    this.leap = null;
    this.showOwnPosition();
    this.isSaveDue = false;
    if (this.history !== stored) this.save();
    this.changed.emit(JUMP);
    this.caughtUp.emit();
  }

  /** Stores the move that is waiting, if one is, without writing over what another tab has stored meanwhile. */
  saveNow(): void {
    if (this.isSaveDue) this.catchUp();
    if (this.isSaveDue) this.save();
  }

  /** Calls `look` at the position before the last move on show. */
  beforeLastMove(look: () => void): void {
    this.playhead.beforeLastMove(look);
  }

  lastEvents(): MazeEvent[] {
    return this.playhead.lastEvents();
  }

  /** Returns true if `edit` changed the history. With `canWait`, catching up and storing are left to `saveNow`. */
  private change(edit: () => unknown, canWait = false): boolean {
    this.stopWatching();
    if (!canWait) this.catchUp();
    const before = this.history;
    edit();
    if (this.history === before) return false;
    this.ownStatus = this.status;
    if (canWait) this.isSaveDue = true;
    else this.save();
    if (this.status === 'won') this.store.recordWin(this.moves, this.own.isHelped);
    if (this.status !== 'playing') this.saveNow();
    return true;
  }

  private save(): void {
    this.isSaveDue = false;
    this.store.save(this.history, this.status);
  }

  private playMove(move: Move, mover: Mover): boolean {
    if (this.status !== 'playing' || this.isFull) return false;
    const events = this.playhead.play(move);
    const isAccepted = this.moves.length > this.history.cursor;
    if (isAccepted) {
      // A pasted list takes a line of its own, so that moves which were undone stay unaided.
      if (mover === 'list') this.history = History.branch(this.history, this.newId());
      if (mover !== 'player') this.history = History.markHelped(this.history);
      this.history = History.advance(this.history, move, this.newId());
    }
    this.changed.emit({ kind: 'move', events });
    return isAccepted;
  }

  private goTo(history: History.History, change = JUMP): void {
    if (history === this.history) return;
    this.history = history;
    if (!this.own.moves.startsWith(this.leap?.moves ?? '')) this.leap = null;
    this.endShowing();
    this.showOwnPosition();
    this.changed.emit(change);
  }

  private showOwnPosition(): void {
    this.playhead.goTo(History.movesOf(this.history));
    if (this.moves.length < this.history.cursor)
      this.history = History.truncate(this.history, this.moves.length);
    this.ownStatus = this.status;
  }

  /** Two apart, since `begin` may name a branch too. */
  private newId(): number {
    return (this.lastId = Math.max(this.now(), this.lastId + 2));
  }
}
