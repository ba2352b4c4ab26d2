import { Adviser } from './adviser';
import type { HintReply, HintRequest } from './messages';

let adviser: Adviser;

function answer({ setUp, question, moves }: HintRequest): HintReply {
  if (setUp) {
    adviser = new Adviser(setUp.maze);
    for (const line of setUp.lines) adviser.learn(line);
  }
  return question === 'hint' ? adviser.advise(moves) : adviser.check(moves);
}

self.onmessage = ({ data }: MessageEvent<HintRequest>) => self.postMessage(answer(data));
