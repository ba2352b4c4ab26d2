import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { mazeWith } from '../../../src/maze/maze';
import { solveInWorker } from '../../../src/solver/client';

const REQUEST = { maze: mazeWith({ grid: ['####', '#1>#', '####'] }), seconds: 1 };
let worker;

beforeEach(() => {
  worker = { postMessage: vi.fn(), terminate: vi.fn() };
  vi.stubGlobal('Worker', function () {
    return worker;
  });
});
afterEach(() => vi.unstubAllGlobals());

it('gives the best solution so far when it is cancelled, and ends the worker', async () => {
  const onProgress = vi.fn();
  const job = solveInWorker(REQUEST, onProgress);
  const progress = { seconds: 0.2, positions: 9, aimsMet: 0, solution: 'r' };
  worker.onmessage({ data: { progress } });
  job.cancel();
  expect(await job.result).toEqual({ result: 'solved', solution: 'r', optimal: false, seconds: 0.2 });
  expect(onProgress).toHaveBeenCalledExactlyOnceWith(progress);
  expect(worker.terminate).toHaveBeenCalled();
});

it('says unknown when it is cancelled before it has found anything', async () => {
  const job = solveInWorker(REQUEST);
  job.cancel();
  expect(await job.result).toMatchObject({ result: 'unknown', solution: null });
});

it('reports a worker that cannot be loaded', async () => {
  const job = solveInWorker(REQUEST);
  worker.onerror({});
  await expect(job.result).rejects.toThrow('could not be loaded');
});
