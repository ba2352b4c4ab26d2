import type { Maze } from '../../maze/maze';
import { t } from '../../messages/translate';
import { makeInWorkers } from '../../rooms/maker/client';
import type { MakingJob } from '../../rooms/maker/pool';
import { spellingOf, type MadeRoom } from '../../rooms/maker/request';
import { languageOf, type Made, type Order } from '../../saves/made';
import { fetchDictionary } from './dictionary';
import { clueOf, withTexts } from './order';

const STAGES = ['start', 'walls', 'twist', 'proof'] as const;

export type Outcome = Pick<Made, 'maze' | 'flaw'> | { failure: 'none' | 'failed' | 'cancelled' };

export interface MakingListener {
  /** `draft` is the best room so far. */
  onProgress(done: number, draft: Maze | null): void;
  /** Called once, and from within `cancel` if that is what ends it. */
  onEnd(outcome: Outcome): void;
}

export function stageText(done: number): string {
  return t(`make.stage.${STAGES[Math.min(STAGES.length - 1, Math.floor(done * STAGES.length))]}`);
}

/** One run of the maker, for an order with no `faultOf`. */
export class Making {
  private readonly seed = Math.floor(Math.random() * 2 ** 31);
  private dictionary: string[] | null = null;
  private job: MakingJob | null = null;
  private best: MadeRoom | null = null;
  private isOver = false;

  constructor(
    private readonly order: Order,
    private readonly listener: MakingListener,
    private readonly outline?: readonly string[],
  ) {
    this.run().catch(() => this.end({ failure: 'failed' }));
  }

  /** Ends at once, with the best room so far if there is one. */
  cancel(): void {
    this.end(this.best ? { maze: this.mazeOf(this.best), flaw: 'stopped' } : { failure: 'cancelled' });
  }

  private mazeOf(room: MadeRoom): Maze {
    return withTexts(room, this.order, this.dictionary, this.seed % 360);
  }

  private async run(): Promise<void> {
    const { order, seed, outline } = this;
    const { word, kind } = order;
    const [spelling, clue] = [spellingOf(word), clueOf(order)];
    if (!clue) this.dictionary = await fetchDictionary(languageOf(order), spelling.length);
    if (this.isOver) return;
    // Where the first letter will be given, only words that share it can mislead.
    const isListed = kind !== 'name' && this.dictionary?.includes(spelling);
    const dictionary = this.dictionary?.filter((other) => isListed || other[0] === spelling[0]);
    this.job = makeInWorkers({ ...order, seed, clue, dictionary, outline }, ({ done, room }) => {
      this.best = room;
      this.listener.onProgress(done, room && this.mazeOf(room));
    });
    const room = await this.job.result;
    this.end(
      room ? { maze: this.mazeOf(room), flaw: room.isRealPuzzle ? null : 'plain' } : { failure: 'none' },
    );
  }

  private end(outcome: Outcome): void {
    if (this.isOver) return;
    this.isOver = true;
    this.job?.cancel();
    this.listener.onEnd(outcome);
  }
}
