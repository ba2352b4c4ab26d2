import { serveChain } from './make-room';
import type { ChainTask } from './tasks';

self.onmessage = ({ data }: MessageEvent<ChainTask>) => serveChain(data, (reply) => self.postMessage(reply));
