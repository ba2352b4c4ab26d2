import { runChain } from './chain';
import type { MadeRoom, RoomRequest } from './request';
import { bestOf, ROUNDS, tasksOf, type ChainReply, type ChainTask } from './tasks';

/** Makes a room on this thread: the same one as a pool gives. The request must have no `refusalOf`. */
export function makeRoom(request: RoomRequest): MadeRoom | null {
  let best: MadeRoom | null = null;
  for (let round = 0; round < ROUNDS && !best?.isAsAsked; round++) {
    best = bestOf([best, ...tasksOf(request, round).map((task) => runChain(task))]);
  }
  return best;
}

/** What a pool's worker does with a task. */
export function serveChain(task: ChainTask, reply: (message: ChainReply) => void): void {
  const room = runChain(task, (done, draft) => reply({ done, room: draft, isLast: false }));
  reply({ done: 1, room, isLast: true });
}
