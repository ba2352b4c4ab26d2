import type { Editor } from '../../editor/editor';
import { fingerprint } from '../../maze/fingerprint';
import type { Maze } from '../../maze/maze';
import { t } from '../../messages/translate';
import type { Signal } from '../../platform/signal';
import { solveInWorker, type SolveJob } from '../../solver/client';
import type { SolveProgress, SolveResult } from '../../solver/solve';
import { toast } from '../../ui/messages';

/** Where the draft comes from, and where the news goes. */
interface CheckerHost {
  readonly editor: Editor;
  readonly changed: Signal;
  offerWin(moves: string): void;
}

const FIRST_SECONDS = 20;
const LONGER_SECONDS = 300;

/** Runs the solver on the draft in the background. An edit that changes the play makes its answer void. */
export class Checker {
  /** Set while the solver runs. */
  progress: SolveProgress | null = null;
  verdict: SolveResult | null = null;
  /** The time allowed to the present or the last run. */
  seconds = FIRST_SECONDS;
  private job: SolveJob | null = null;
  private version = '';

  constructor(private readonly desk: CheckerHost) {}

  /** True if the last run left something unproved, so that the next gets more time. */
  get canLookLonger(): boolean {
    return this.verdict !== null && this.verdict.result !== 'impossible' && !this.verdict.optimal;
  }

  start(): void {
    const { maze } = this.desk.editor;
    this.seconds = this.canLookLonger ? LONGER_SECONDS : FIRST_SECONDS;
    this.forget();
    this.version = fingerprint(maze);
    this.progress = { seconds: 0, positions: 0, aimsMet: 0, solution: null };
    const job: SolveJob = solveInWorker({ maze, seconds: this.seconds }, (progress) => {
      if (this.job !== job) return;
      const found = progress.solution;
      if (found && found !== this.progress?.solution) this.desk.offerWin(found);
      this.progress = progress;
      this.desk.changed.emit();
    });
    this.job = job;
    job.result.then(
      (verdict) => this.job === job && this.finish(verdict),
      () => this.job === job && this.finish(null),
    );
  }

  /** Ends the run with the best that it has found. */
  stop(): void {
    this.job?.cancel();
  }

  forget(): void {
    this.stop();
    this.job = this.progress = this.verdict = null;
  }

  follow(maze: Maze): void {
    if ((this.job ?? this.verdict) && fingerprint(maze) !== this.version) this.forget();
  }

  private finish(verdict: SolveResult | null): void {
    const { desk } = this;
    const { maze } = desk.editor;
    this.job = this.progress = null;
    // A stroke that is under way may have changed the maze.
    this.verdict = fingerprint(maze) === this.version ? verdict : null;
    if (!verdict) toast(t('editor.check.failed'));
    if (verdict?.solution) desk.offerWin(verdict.solution);
    desk.changed.emit();
  }
}
