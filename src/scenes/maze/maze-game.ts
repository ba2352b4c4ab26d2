import type { MazeEvent } from '../../maze/events';
import { History, type Bookmark } from '../../maze/history';
import type { Move } from '../../maze/moves';
import { statusOf, type Status } from '../../maze/status';
import { tryMoves } from '../../maze/trial';
import type { MazeWorld } from '../../maze/world';
import { Signal } from '../../platform/signal';
import { gameId, gameIdsOf, loadGame, saveGame } from '../../saves/games';
import { recordWin, standingOf } from '../../saves/progress';
import type { Visit } from './visit';

/** How the position changed: by a move, by an undo from where things `were`, or in some way not worth animating. */
export type Change =
  { kind: 'move'; events: MazeEvent[] } | { kind: 'undo'; were: Int32Array } | { kind: 'jump' };

/** A game in play: its history, stored as it changes. */
export class MazeGame {
  readonly history: History;
  readonly changed = new Signal<Change>();
  /** The length of the best win before the latest one, or null if there was none. */
  previousBest: number | null = null;
  hasWon = false;
  private helped: number[] = [];
  private savedAt = 0;
  private readonly savedAs: string | undefined;

  /** `world` must be at its start. A stored game is played onto it. */
  constructor(
    readonly world: MazeWorld,
    private readonly visit: Visit,
  ) {
    this.history = new History(world);
    this.savedAs = visit.id && gameId(visit.id, visit.maze);
    const saved = this.savedAs && loadGame(this.savedAs);
    if (!saved) return;
    this.history.goTo(saved);
    this.helped = saved.helped;
    this.savedAt = saved.playedAt;
  }

  get status(): Status {
    return statusOf(this.world);
  }

  get wasHelped(): boolean {
    return this.helped.includes(this.history.attempt);
  }

  /** True if the only stored game of this maze was played on an earlier version of it. */
  get hasOutdatedGame(): boolean {
    return this.savedAt === 0 && this.visit.id !== undefined && gameIdsOf(this.visit.id).length > 0;
  }

  accepts(move: Move): boolean {
    return tryMoves(this.world, move).moves !== '';
  }

  play(move: Move): void {
    this.playAll(move);
  }

  playAll(moves: string): void {
    const before = this.history.cursor;
    for (const move of moves) {
      if (this.status === 'playing')
        this.changed.emit({ kind: 'move', events: this.history.play(move as Move) });
    }
    if (this.history.cursor !== before) this.commit();
  }

  undo(): boolean {
    const were = this.world.Position.cell.slice();
    const undoesRestart = this.history.moves === '';
    if (!this.history.undo()) return false;
    this.changed.emit(undoesRestart ? { kind: 'jump' } : { kind: 'undo', were });
    this.commit();
    return true;
  }

  redo(): boolean {
    if (!this.history.canRedo) return false;
    this.showNext();
    this.commit();
    return true;
  }

  restart(): void {
    const hadMoves = this.history.moves !== '';
    this.history.restart();
    // The new attempt has had no help, whatever an abandoned one in its place had.
    if (hadMoves && !this.history.canRedo)
      this.helped = this.helped.filter((attempt) => attempt < this.history.attempt);
    this.changed.emit({ kind: 'jump' });
    this.commit();
  }

  resume(line: Bookmark): void {
    this.history.resume(line);
    this.changed.emit({ kind: 'jump' });
    this.commit();
  }

  /** Lays `moves` out as a new attempt, ready to be watched. The game so far stays one undo before its start. */
  adopt(moves: string, isOwn: boolean): void {
    const { history } = this;
    if (history.moves !== moves) history.restart();
    history.seek(0);
    for (const move of moves) history.play(move as Move);
    if (!isOwn) this.helped = [...this.helped, history.attempt];
    this.changed.emit({ kind: 'jump' });
  }

  /** Goes to the position after `count` moves. Like `showNext`, it stores nothing, so a replay leaves the save alone. */
  show(count: number): void {
    this.history.seek(count);
    this.changed.emit({ kind: 'jump' });
  }

  showNext(): void {
    const events = this.history.redo();
    this.changed.emit(events ? { kind: 'move', events } : { kind: 'jump' });
  }

  /** Marks this attempt as helped, which its win will say. */
  markHelped(): void {
    if (this.wasHelped) return;
    this.helped = [...this.helped, this.history.attempt];
    this.save();
  }

  /** Stores the present position as the one to resume from, and a win if it is one. */
  commit(): void {
    this.save();
    if (this.status !== 'won') return;
    this.hasWon = true;
    const { id, maze, onWin } = this.visit;
    if (id) {
      const { best, isBestOutdated } = standingOf(id, maze);
      this.previousBest = best && !isBestOutdated ? best.moves.length : null;
      recordWin(id, maze, this.history.moves, this.wasHelped);
    }
    onWin?.(this.history.moves);
  }

  private save(): void {
    if (!this.savedAs) return;
    const { history, helped, status } = this;
    const game = {
      log: history.log,
      cursor: history.cursor,
      helped,
      status,
      playedAt: Math.max(Date.now(), this.savedAt + 1),
    };
    const stored = saveGame(this.savedAs, game, this.savedAt);
    this.savedAt = stored.playedAt;
    // Another tab's game may have been put in front of this one. The position is the same.
    this.helped = stored.helped;
    if (stored.log !== history.log) history.goTo(stored);
  }
}
