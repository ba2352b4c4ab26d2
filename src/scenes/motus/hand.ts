import { nextPlace, type Way } from '../../motus/entry';
import type { Command, Round } from '../../motus/round';
import { currentDevice } from '../../platform/input/dispatch';
import { motusOptions } from '../../saves/motus';

/** Turns the panel's keys into commands, in the way of filling a row that belongs to the control in use. */
export class Hand {
  private lastWay: Way = 'word';

  /** Backspace serves both ways, and keeps to the one last used. */
  get way(): Way {
    return motusOptions().fillsGaps || currentDevice() === 'gamepad' ? 'gaps' : this.lastWay;
  }

  /** Moving the cursor takes it up, but not in the middle of a typed word. */
  noteCursorMoved({ entry }: Round): void {
    if (entry.reached === 0) this.lastWay = 'gaps';
  }

  canCorrect({ entry }: Round): boolean {
    return nextPlace(entry, this.way) > 0;
  }

  /** `key` is a letter, `submit` or `correct`. */
  commandFor(key: string, way = this.lastWay): Command {
    if (key === 'submit') return { type: 'submit' };
    this.lastWay = way;
    const isWord = this.way === 'word';
    if (key === 'correct') return { type: isWord ? 'erase' : 'correct' };
    return { type: isWord ? 'type' : 'pick', letter: key };
  }
}
