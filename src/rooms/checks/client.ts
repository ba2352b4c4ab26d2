import type { Maze } from '../../maze/maze';
import type { CheckOptions, RoomReport } from './check-room';

export interface CheckJob {
  /** Null if it was cancelled. Rejects only if the worker cannot be loaded or fails. */
  result: Promise<RoomReport | null>;
  cancel(): void;
}

/** Less than a designer's tool spends, to keep within a phone's memory. */
const PAGE_WORK = 4_000_000;

/** Runs `checkRoom` in a worker of its own. */
export function checkInWorker(maze: Maze, options: CheckOptions = {}): CheckJob {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let finish: (report: RoomReport | null) => void;
  const result = new Promise<RoomReport | null>((resolve, reject) => {
    finish = resolve;
    worker.onmessage = ({ data }: MessageEvent<RoomReport>) => resolve(data);
    worker.onerror = (event) => reject(new Error(event.message));
  }).finally(() => worker.terminate());
  worker.postMessage({ maze, options: { work: PAGE_WORK, ...options } });
  return { result, cancel: () => finish(null) };
}
