import { workerData, type MessagePort } from 'node:worker_threads';
import type { SolveRequest } from '../solver/threads';
import { solve } from '../solver/solve';
import { linkTo } from './solver-threads';

// The benchmark takes the bundled solver from here.
export { solve };

if (workerData) {
  const { request, port } = workerData as { request: SolveRequest; port: MessagePort };
  solve(request.maze, request, { parent: linkTo(port) });
}
