import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { makeInPool, type MakingJob, type MakingProgress, type Spawn } from '../rooms/maker/pool';
import type { RoomRequest } from '../rooms/maker/request';

/** Makes a room on every core. `script` is the built maker-thread.js. */
export function makeInThreads(
  script: URL,
  request: RoomRequest,
  onProgress?: (progress: MakingProgress) => void,
): MakingJob {
  const spawn: Spawn = (onReply, onError) => {
    const worker = new Worker(script).on('message', onReply).on('error', onError);
    return { post: (task) => worker.postMessage(task), stop: () => void worker.terminate() };
  };
  return makeInPool(request, { spawn, cores: availableParallelism() }, onProgress);
}
