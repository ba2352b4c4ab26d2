import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Link, News, SolveRequest, Threads } from '../solver/threads';

/** It reads the port without the event loop, so solving stays one synchronous call. */
export function linkTo(port: MessagePort): Link {
  return {
    post: (news) => port.postMessage(news),
    take: () => receiveMessageOnPort(port)?.message as News | undefined,
  };
}

/** Threads for `solve`. `script` is the built solver-thread.js. */
export function threadsOf(script: URL, cores = availableParallelism()): Threads {
  function spawn(request: SolveRequest): Link {
    const { port1, port2: port } = new MessageChannel();
    const worker = new Worker(script, { workerData: { request, port }, transferList: [port], execArgv: [] });
    worker.on('error', ({ message }) => console.error(`warning: A thread of the solver failed. ${message}`));
    return { ...linkTo(port1), stop: () => void worker.terminate() };
  }
  return { cores, spawn };
}
