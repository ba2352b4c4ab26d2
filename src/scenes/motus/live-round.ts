import {
  type Command,
  modeOf,
  outcomeOf,
  play,
  type Round,
  type RoundEvent,
  rowsOf,
  wouldForfeit,
} from '../../motus/round';
import { type Ledger, ledgerOf } from '../../saves/motus';
import { compareProgress, findRound, type SavedRound, saveRound } from '../../saves/motus-rounds';
import type { Snapshot } from '../snapshot';
import type { Edition } from './edition';

const SECOND_MS = 1000;

/** `event` is null when only the clock has moved. */
type Listener = (event: RoundEvent | null) => void;

/** A round in play: the rules joined to real time and to storage. */
export class LiveRound {
  private isPaused = true;
  /** When the time was last passed to the rules. */
  private countedAt = 0;
  private timer = 0;

  constructor(
    private readonly edition: Edition,
    public saved: SavedRound,
    private readonly onChange: Listener,
  ) {
    // Stored as the latest, it is the one to which a reload comes back.
    if (!this.isOver) saveRound(this.ledger, saved);
  }

  get ledger(): Ledger {
    return ledgerOf(this.edition.language, modeOf(this.round));
  }

  get round(): Round {
    return this.saved.round;
  }

  get isOver(): boolean {
    return outcomeOf(this.round) !== null;
  }

  get wouldForfeit(): boolean {
    return !this.isOver && wouldForfeit(this.round, this.edition.dictionary);
  }

  report(): Snapshot['motus'] {
    const { round, isOver } = this;
    return {
      status: outcomeOf(round) ?? (this.isPaused ? 'paused' : 'playing'),
      entry: isOver ? '' : round.entry.cells,
      rows: rowsOf(round),
      answer: isOver ? round.answer : null,
    };
  }

  send(command: Command): void {
    this.countTime();
    this.apply(command);
    this.schedule();
  }

  setPaused(isPaused: boolean): void {
    this.countTime();
    this.isPaused = isPaused;
    this.schedule();
  }

  /** Takes over the stored round if another tab has played it further, or is the one in use. True if so. */
  catchUp(): boolean {
    const stored = findRound(this.ledger, this.saved.kind, this.saved.key);
    if (!stored || this.isOver) return false;
    const lead = compareProgress(stored.round, this.round);
    if (lead < 0 || (lead === 0 && document.hasFocus())) return false;
    this.saved = stored;
    this.countedAt = performance.now();
    this.schedule();
    return true;
  }

  private get isTimed(): boolean {
    return this.round.timeLimit && !this.isPaused && !this.isOver;
  }

  private apply(command: Command): void {
    if (this.isOver) return;
    const [round, event] = play(this.round, command, this.edition.dictionary);
    this.saved = { ...this.saved, round };
    saveRound(this.ledger, this.saved);
    this.onChange(event);
  }

  private countTime(): void {
    const now = performance.now();
    const ms = now - this.countedAt;
    this.countedAt = now;
    if (this.isTimed) this.apply({ type: 'wait', ms });
  }

  /** Wakes as each second of the turn ends. */
  private schedule(): void {
    clearTimeout(this.timer);
    if (!this.isTimed) return;
    const delay = Math.ceil(SECOND_MS - (this.round.elapsedMs % SECOND_MS));
    this.timer = window.setTimeout(() => this.setPaused(false), delay);
  }
}
