import type { Maze } from '../../maze/maze';
import type { HintReply, HintRequest } from './messages';

interface Asked {
  question: HintRequest['question'];
  resolve(reply: HintReply): void;
  reject(error: Error): void;
}

/** Asks about one maze in a worker, which is fetched when it is first needed. */
export class HintClient {
  private worker: Worker | null = null;
  private readonly waiting: Asked[] = [];

  /** `lines` are wins from the start, to which each hint adds, so that a new worker knows what the last one did. */
  constructor(
    private readonly maze: Maze,
    private readonly lines: string[],
  ) {}

  get knowsWin(): boolean {
    return this.maze.solution !== '' || this.lines.length > 0;
  }

  /** Gives null for a question that was dropped. Rejects if the worker cannot be loaded or fails. */
  async ask(question: HintRequest['question'], moves: string): Promise<HintReply> {
    const setUp = this.worker ? undefined : { maze: this.maze, lines: this.lines };
    this.worker ??= this.start();
    this.worker.postMessage({ setUp, question, moves } satisfies HintRequest);
    const reply = await new Promise<HintReply>((resolve, reject) =>
      this.waiting.push({ question, resolve, reject }),
    );
    if (reply?.verdict === 'way') this.lines.push(moves + reply.moves);
    return reply;
  }

  /** Stops a search for a hint. A check is too short to be worth a new worker. */
  cancelHint(): void {
    if (this.waiting.some(({ question }) => question === 'hint')) this.stop();
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const { resolve } of this.waiting.splice(0)) resolve(null);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<HintReply>) =>
      worker === this.worker && this.waiting.shift()?.resolve(data);
    worker.onerror = () => {
      for (const { reject } of this.waiting.splice(0)) reject(new Error('The solver could not be loaded.'));
      this.stop();
    };
    return worker;
  }
}
