interface Cue {
  at: number;
  lasts: number;
  /** Given how far along it is, from 0 to 1. The last call is always with 1. */
  draw: (progress: number) => void;
}

/** Animations on the screen's own frame time. Phaser's tweens keep their own clock, and jump after the loop sleeps. */
export class Timeline {
  private cues: Cue[] = [];
  private now = 0;

  get isRunning(): boolean {
    return this.cues.length > 0;
  }

  add(delay: number, lasts: number, draw: Cue['draw']): void {
    this.cues.push({ at: this.now + delay, lasts, draw });
    this.cues.sort((first, second) => first.at - second.at);
  }

  after(delay: number, act: () => void): void {
    this.add(delay, 0, act);
  }

  advance(elapsedMs: number): void {
    this.now += elapsedMs;
    const due = this.cues.filter((cue) => cue.at <= this.now);
    this.cues = this.cues.filter((cue) => cue.at + cue.lasts > this.now);
    for (const { at, lasts, draw } of due) draw(lasts > 0 ? Math.min(1, (this.now - at) / lasts) : 1);
  }

  finish(): void {
    while (this.isRunning)
      this.advance(Math.max(...this.cues.map((cue) => cue.at + cue.lasts)) - this.now + 1);
  }
}
