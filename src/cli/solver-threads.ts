import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { Link, News, SolveRequest, Threads } from '../solver/threads';

/** What a thread is started with. */
export interface ThreadData {
  request: SolveRequest;
  port: MessagePort;
  /** Shared by both ends, for `claim`. */
  start: Int32Array;
}

/** A thread claims its start once it has loaded, and its parent when it stops it. True for whichever comes first. */
export function claim(start: Int32Array): boolean {
  return Atomics.exchange(start, 0, 1) === 0;
}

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
    const start = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const workerData: ThreadData = { request, port, start };
    const worker = new Worker(script, { workerData, transferList: [port], execArgv: [] });
    worker.on('error', ({ message }) => console.error(`warning: A thread of the solver failed. ${message}`));
    // Node never closes a module's file if the thread is terminated while reading it. Such a thread ends by itself.
    const stop = (): void => void (claim(start) ? worker.unref() : worker.terminate());
    return { ...linkTo(port1), stop };
  }
  return { cores, spawn };
}
