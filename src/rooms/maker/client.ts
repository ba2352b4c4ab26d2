import { makeInPool, type MakingJob, type MakingProgress, type Spawn } from './pool';
import type { RoomRequest } from './request';

const spawn: Spawn = (onReply, onError) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = (event) => onError(new Error(event.message));
  return { post: (task) => worker.postMessage(task), stop: () => worker.terminate() };
};

/** Makes a room in Web Workers, one a core. The request must have no `refusalOf`. */
export function makeInWorkers(
  request: RoomRequest,
  onProgress?: (progress: MakingProgress) => void,
): MakingJob {
  return makeInPool(request, { spawn, cores: navigator.hardwareConcurrency || 2 }, onProgress);
}
