/** A value with all its earlier states. */
export class Undoable<T> {
  private readonly past: T[] = [];
  private future: T[] = [];
  /** The edit that is still going on, with the redo steps that it displaced. */
  private run: { name: string; future: T[] } | null = null;

  /** Setting `present` directly makes no step to undo, and keeps those to redo. */
  constructor(
    public present: T,
    private readonly isSame: (a: T, b: T) => boolean = Object.is,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `run`, such as a stroke or the typing of a title, are undone together. */
  change(next: T, run?: string): void {
    if (this.isSame(next, this.present)) return;
    if (run === undefined || run !== this.run?.name) {
      this.past.push(this.present);
      this.run = run === undefined ? null : { name: run, future: this.future };
      this.future = [];
    }
    this.present = next;
    // A run that comes back to where it began was no edit.
    if (this.run && this.isSame(next, this.past.at(-1)!)) {
      this.past.pop();
      this.future = this.run.future;
      this.run = null;
    }
  }

  endRun(): void {
    this.run = null;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): void {
    this.run = null;
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop()!;
  }
}
