/** More than a tall window shows. */
const ROWS_AT_ONCE = 16;

/** Gives an empty row its content. */
export type PendingRow = () => void;

/** Fills a long list a screenful at a time, from the row in view outwards, so that the menu opens at once. */
export class RowFiller {
  private waiting: PendingRow[] = [];
  private timer = 0;

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  start(rows: readonly PendingRow[], first: number): void {
    this.stop();
    const distance = new Map(rows.map((row, index) => [row, Math.abs(index - first)]));
    this.waiting = rows.toSorted((a, b) => distance.get(a)! - distance.get(b)!);
    // A short list is done in one go, and a long one not until the first picture is up.
    this.fill(rows.length <= 2 * ROWS_AT_ONCE ? rows.length : ROWS_AT_ONCE);
  }

  stop(): void {
    cancelAnimationFrame(this.timer);
    this.waiting = [];
  }

  private fill(count: number): void {
    for (const row of this.waiting.splice(0, count)) row();
    if (this.isBusy) this.timer = requestAnimationFrame(() => this.fill(ROWS_AT_ONCE));
  }
}
