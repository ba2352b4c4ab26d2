const FIRST_DELAY_MS = 230;
export const REPEAT_MS = 110;
/** A timer this late has waited out a stall, and the key's release may still be on its way. */
const STALL_MS = 60;

/** Repeats the action of the one key or button that was pressed last, until it is released. */
class Repeater {
  private holder: string | null = null;
  private timer = 0;

  start(holder: string, repeat: () => void): void {
    this.stop();
    this.holder = holder;
    this.schedule(FIRST_DELAY_MS, repeat);
  }

  release(holder: string): void {
    if (holder === this.holder) this.stop();
  }

  stop(): void {
    this.holder = null;
    clearTimeout(this.timer);
  }

  private schedule(delay: number, repeat: () => void): void {
    const due = performance.now() + delay;
    this.timer = window.setTimeout(() => {
      const stalled = performance.now() - due > STALL_MS;
      this.schedule(REPEAT_MS, repeat);
      if (!stalled) repeat();
    }, delay);
  }
}

export const repeater = new Repeater();
