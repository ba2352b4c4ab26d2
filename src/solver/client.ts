import type { SolveProgress, SolveResult } from './solve';
import type { SolveRequest } from './threads';
import type { SolveReply } from './worker';

export interface SolveJob {
  /** Rejects only if the worker cannot be loaded or fails. */
  result: Promise<SolveResult>;
  /** Stops at once. `result` then gives the best solution so far, or `unknown`. */
  cancel(): void;
}

/** Solves in a worker of its own, which is fetched on first use and gives its memory back when it ends. */
export function solveInWorker(
  request: SolveRequest,
  onProgress?: (progress: SolveProgress) => void,
): SolveJob {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let latest: SolveProgress | undefined;
  let finish: (result: SolveResult) => void;
  const result = new Promise<SolveResult>((resolve, reject) => {
    finish = resolve;
    worker.onerror = (event) => reject(new Error(event.message || 'The solver could not be loaded.'));
  }).finally(() => worker.terminate());

  worker.onmessage = ({ data }: MessageEvent<SolveReply>) => {
    if ('result' in data) return finish(data.result);
    latest = data.progress;
    onProgress?.(latest);
  };
  worker.postMessage(request);

  function cancel(): void {
    const { solution = null, seconds = 0 } = latest ?? {};
    worker.onmessage = null;
    finish({ result: solution === null ? 'unknown' : 'solved', solution, optimal: false, seconds });
  }
  return { result, cancel };
}
