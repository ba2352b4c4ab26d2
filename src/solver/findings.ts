import { winsFrom } from '../maze/trial';
import type { MazeWorld } from '../maze/world';
import type { Link, News } from './threads';
import type { Attempt } from './plans/pool';

/** What one thread's strategies share, with each other and with the other threads. */
export class Findings {
  /** The shortest solution so far. */
  solution: string | null = null;
  /** Set once it is proved that there is no shorter one. */
  isProved = false;
  positions = 0;
  aimsMet = 0;
  /** What is waiting to be taken up by the planner, and by the shortener. */
  readonly attempts: Attempt[] = [];
  readonly drafts: string[] = [];

  constructor(
    private readonly world: MazeWorld,
    readonly links: Link[] = [],
    private readonly onSolution?: () => void,
  ) {}

  /** Keeps moves if they are shorter, and win when they are replayed. */
  offer(moves: string, source?: Link): void {
    if (moves.length >= (this.solution?.length ?? Infinity) || !winsFrom(this.world, moves)) return;
    this.solution = moves;
    this.tell({ solution: moves }, source);
    this.onSolution?.();
  }

  tell(news: News, source?: Link): void {
    for (const link of this.links) if (link !== source) link.post(news);
  }

  /** Takes in what the other threads have sent, and passes it on. */
  listen(): void {
    for (const link of this.links) {
      for (let news = link.take(); news; news = link.take()) {
        if ('solution' in news) this.offer(news.solution, link);
        else if ('positions' in news) {
          this.positions += news.positions;
          this.aimsMet = Math.max(this.aimsMet, news.aimsMet);
        } else {
          if ('draft' in news) this.drafts.push(news.draft);
          else this.attempts.push(news.attempt);
          this.tell(news, link);
        }
      }
    }
  }
}
