import { solving, type SolveProgress, type SolveResult } from './solve';
import type { Link, News, SolveRequest, Threads } from './threads';

// The page starts one worker, which starts the others. They end with it, and it does without any that fail to load.

export type SolveReply = { progress: SolveProgress } | { result: SolveResult };

const OTHER = 'planner';
const MILLISECONDS_BETWEEN_TURNS = 20;

const reply = (message: SolveReply): void => self.postMessage(message);

function linkTo(port: Pick<Worker, 'onmessage' | 'postMessage'>): Link {
  const inbox: News[] = [];
  port.onmessage = ({ data }: MessageEvent<News>) => inbox.push(data);
  return { post: (news) => port.postMessage(news), take: () => inbox.shift() };
}

function spawn(request: SolveRequest): Link {
  const worker = new Worker(self.location.href, { type: 'module', name: OTHER });
  worker.postMessage(request);
  return linkTo(worker);
}

/** Gives the event loop its turns, so that news gets in. A timer would idle for 4 ms each time. */
function run(steps: Generator<void, SolveResult>, onResult?: (result: SolveResult) => void): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    for (const end = performance.now() + MILLISECONDS_BETWEEN_TURNS; performance.now() < end;) {
      const { done, value } = steps.next();
      if (done) return onResult?.(value);
    }
    port2.postMessage(null);
  };
  port2.postMessage(null);
}

self.onmessage = ({ data: { maze, ...options } }: MessageEvent<SolveRequest>) => {
  if (self.name === OTHER) return run(solving(maze, options, { parent: linkTo(self as unknown as Worker) }));
  const threads: Threads = { cores: ('Worker' in self && navigator.hardwareConcurrency) || 1, spawn };
  const onProgress = (progress: SolveProgress): void => reply({ progress });
  run(solving(maze, { ...options, onProgress }, threads), (result) => reply({ result }));
};
