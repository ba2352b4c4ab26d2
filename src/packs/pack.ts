import type { Manifest } from './manifest';
import type { MazeSummary } from './summary';

/** A bundled set of mazes. Each maze names its own rules. */
export interface Pack extends Manifest {
  /** The folder's name, which begins the ids of its mazes. */
  id: string;
  /** In order. `key` is the number that begins the file's name. */
  mazes: (MazeSummary & { key: string })[];
  /** Fetches the mazes' files, in the same order. */
  fetch(): Promise<{ default: string[] }>;
}
