/** Calls back once it has been left alone for a while. Starting it again only moves its deadline, which costs less than a new timer. */
export class RestTimer {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = 0;

  constructor(
    private readonly delayMs: number,
    private readonly onRest: () => void,
  ) {}

  start(): void {
    this.dueAt = performance.now() + this.delayMs;
    if (this.timer === undefined) this.wait(this.delayMs);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private wait(ms: number): void {
    const awaited = this.dueAt;
    this.timer = setTimeout(() => {
      if (this.dueAt !== awaited) return this.wait(this.dueAt - performance.now());
      this.timer = undefined;
      this.onRest();
    }, ms);
  }
}
