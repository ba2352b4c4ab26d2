import type { Status } from '../maze/status';
import type { History } from './history';

/** Where a game is kept. */
export interface GameStore {
  /** The stored history, if it is not the one that this store last gave or saved. */
  takeNews(): History | null;
  save(history: History, status: Status): void;
  recordWin(moves: string, isHelped: boolean): void;
}
