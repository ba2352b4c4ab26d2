import * as v from 'valibot';
import { writeStoredMaze } from '../formats/maze-writer';
import { fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { readRecord, updateRecord, type RecordKind } from '../platform/records';

const WinSchema = v.object({
  /** Which version of the maze was won. */
  fingerprint: v.string(),
  /** That version as a `.maze` file, so that the replay still plays after the maze has changed. */
  maze: v.string(),
  moves: v.pipe(v.string(), v.regex(/^[lruds]+$/)),
  /** Hints, a pasted move list or somebody's replay had a part in it. */
  helped: v.boolean(),
});

export type Win = v.InferOutput<typeof WinSchema>;

function makesRedundant(win: Win, other: Win): boolean {
  return (
    win.fingerprint === other.fingerprint &&
    win.moves.length <= other.moves.length &&
    (other.helped || !win.helped)
  );
}

function withWin(wins: Win[], win: Win): Win[] {
  if (wins.some((kept) => makesRedundant(kept, win))) return wins;
  return [...wins.filter((kept) => !makesRedundant(win, kept)), win];
}

/** By maze id. For each version of the maze: the shortest win, and the shortest without help. */
export const WINS: RecordKind<Win[]> = {
  name: 'wins',
  version: 1,
  schema: v.array(WinSchema),
  merge: (here, incoming) => incoming.reduce(withWin, here),
};

export function recordWin(id: string, maze: Maze, moves: string, helped: boolean): void {
  const win = {
    fingerprint: fingerprint(maze),
    maze: writeStoredMaze({ ...maze, solution: '', tips: [], rooms: [] }),
    moves,
    helped,
  };
  updateRecord(WINS, id, (wins) => withWin(wins ?? [], win));
}

export interface Standing {
  /** The shortest win of this version of the maze, or else the latest of an earlier version. */
  best: Win | null;
  isBestOutdated: boolean;
  /** Par was met without help. */
  hasMedal: boolean;
}

/** The length of the stored solution, or null if there is none. */
export function parOf(maze: Maze): number | null {
  return maze.solution.length || null;
}

export function standingOf(id: string, maze: Maze): Standing {
  return standingOfVersion(id, { fingerprint: fingerprint(maze), par: parOf(maze) });
}

/** For the menu, which knows only this much of a maze. */
export function standingOfVersion(
  id: string,
  version: { fingerprint: string; par: number | null },
): Standing {
  const wins = readRecord(WINS, id) ?? [];
  const current = wins
    .filter((win) => win.fingerprint === version.fingerprint)
    .sort((a, b) => a.moves.length - b.moves.length);
  return {
    best: current[0] ?? wins.at(-1) ?? null,
    isBestOutdated: current.length === 0 && wins.length > 0,
    hasMedal: current.some((win) => !win.helped && win.moves.length <= (version.par ?? 0)),
  };
}
