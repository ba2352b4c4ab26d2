import { workerData } from 'node:worker_threads';
import { solve } from '../solver/solve';
import { claim, linkTo, type ThreadData } from './solver-threads';

// The benchmark takes the bundled solver from here.
export { solve };

if (workerData) {
  const { request, port, start } = workerData as ThreadData;
  if (claim(start)) solve(request.maze, request, { parent: linkTo(port) });
}
