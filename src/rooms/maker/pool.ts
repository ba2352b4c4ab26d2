import { bestOf, ROUNDS, tasksOf, type ChainReply, type ChainTask } from './tasks';
import type { MadeRoom, RoomRequest } from './request';

/** A Web Worker or a worker thread. */
export interface ChainWorker {
  post(task: ChainTask): void;
  stop(): void;
}
export type Spawn = (onReply: (reply: ChainReply) => void, onError: (error: Error) => void) => ChainWorker;

export interface MakingProgress {
  /** From 0 to 1. It never goes back. */
  done: number;
  /** The best room so far, which can be played. */
  room: MadeRoom | null;
}

export interface MakingJob {
  /** Null if no room was found. Rejects only if a worker cannot be loaded or fails. */
  result: Promise<MadeRoom | null>;
  /** Stops at once. `result` then gives the best room so far. */
  cancel(): void;
}

/** The share of the progress that each round fills. Most rooms need only the first. */
const ROUND_SHARES = [0.9, 0.1];

/** Shares a request's chains among up to `cores` workers. Unless it is cancelled, it gives what `makeRoom` does. */
export function makeInPool(
  request: RoomRequest,
  { spawn, cores }: { spawn: Spawn; cores: number },
  onProgress?: (progress: MakingProgress) => void,
): MakingJob {
  const workers: ChainWorker[] = [];
  /** By worker, the chain that it is running. By chain, its latest reply. */
  const running: number[] = [];
  const replies: ChainReply[] = [];
  let round = 0;
  let tasks = tasksOf(request, round);
  let given = 0;
  let isOver = false;
  let resolve: (room: MadeRoom | null) => void;
  let reject: (error: Error) => void;
  const result = new Promise<MadeRoom | null>((...settlers) => ([resolve, reject] = settlers));
  const best = (): MadeRoom | null => bestOf(replies.flatMap(({ room }) => [room]));

  function end(error?: Error): void {
    isOver = true;
    for (const worker of workers) worker.stop();
    if (error) reject(error);
    else resolve(best());
  }

  function give(worker: number): void {
    if (given === tasks.length) return;
    running[worker] = tasks[given].index;
    workers[worker].post(tasks[given++]);
  }

  function receive(worker: number, reply: ChainReply): void {
    if (isOver) return;
    replies[running[worker]] = reply;
    const share = tasks.reduce((sum, { index }) => sum + (replies[index]?.done ?? 0), 0) / tasks.length;
    onProgress?.({
      done: 1 - ROUND_SHARES.slice(round).reduce((a, b) => a + b) + ROUND_SHARES[round] * share,
      room: best(),
    });
    if (isOver || !reply.isLast) return;
    if (!tasks.every(({ index }) => replies[index]?.isLast)) return give(worker);
    if (best()?.isAsAsked || ++round === ROUNDS) return end();
    tasks = tasksOf(request, round);
    given = 0;
    workers.forEach((_, idle) => give(idle));
  }

  try {
    for (let worker = 0; worker < Math.min(Math.max(1, cores), tasks.length); worker++) {
      workers.push(spawn((reply) => receive(worker, reply), end));
      give(worker);
    }
  } catch (error) {
    end(error as Error);
  }
  return { result, cancel: () => end() };
}
