import type { SolveReply, SolveRequest } from './messages';
import { solve } from './solve';

const reply = (message: SolveReply): void => self.postMessage(message);

self.onmessage = ({ data: { maze, after, seconds } }: MessageEvent<SolveRequest>) => {
  reply({ result: solve(maze, { after, seconds, onProgress: (progress) => reply({ progress }) }) });
};
