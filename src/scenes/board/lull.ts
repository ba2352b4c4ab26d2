import { REPEAT_MS } from '../../platform/input/repeater';

/** A move's first frame starts its sound, its second brings the status bar up to date, and its third stores it. */
const BUSY_FRAMES = 3;
/** From when a held key is due to repeat, frames are left to it for this long. */
const AWAITING_KEY_MS = 34;

/** Tells the frames that have time to spare from those that a move keeps busy. */
export class Lull {
  private frames = Infinity;
  private sinceMoveMs = Infinity;

  noteMove(): void {
    this.frames = 0;
    this.sinceMoveMs = 0;
  }

  /** Counts a frame, and returns true if it is a quiet one. */
  tick(elapsedMs: number): boolean {
    this.sinceMoveMs += elapsedMs;
    const isKeyDue = this.sinceMoveMs >= REPEAT_MS && this.sinceMoveMs < REPEAT_MS + AWAITING_KEY_MS;
    return ++this.frames > BUSY_FRAMES && !isKeyDue;
  }
}
