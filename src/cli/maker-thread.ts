import { parentPort } from 'node:worker_threads';
import { serveChain } from '../rooms/maker/make-room';
import type { ChainTask } from '../rooms/maker/tasks';

parentPort?.on('message', (task: ChainTask) => serveChain(task, (reply) => parentPort?.postMessage(reply)));
