import * as v from 'valibot';
import { writeStoredMaze } from '../formats/maze-writer';
import { readStoredMaze } from '../formats/parse-maze';
import { digest, fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { verifiedSolution } from '../maze/trial';
import { shownTitle, UNTITLED } from '../messages/untitled';
import { summarise } from '../packs/summary';
import { readRecord, reclaimRecords, updateRecord, type RecordKind } from '../platform/records';
import { nextTime } from './fields';
import { keptMazes, KeptSchema, needsMending, type Kept, type KeptMaze } from './kept';

export { forgetMaze, importedId } from './kept';

/** The shortest of the move lists that win this maze, or '' if none does. */
export function shortestWin(maze: Maze, ...solutions: string[]): string {
  const wins = [...new Set(solutions)].map((solution) => solution && verifiedSolution({ ...maze, solution }));
  return wins.filter(Boolean).sort((a, b) => a.length - b.length)[0] ?? '';
}

function mazeOf(kept: Kept): Maze {
  const maze = readStoredMaze(kept.maze);
  return { ...maze, title: maze.title || UNTITLED };
}

/** Par is the shortest verified win of the maze's own solution and `others`. */
function filled(times: Omit<Kept, 'maze'>, maze: Maze, ...others: string[]): Kept {
  const checked = { ...maze, solution: shortestWin(maze, maze.solution, ...others) };
  return { ...times, maze: writeStoredMaze(checked), summary: summarise(checked) };
}

/** Earlier builds stored solutions untried, and a backup may hold anything. */
const CheckedSchema = v.pipe(
  KeptSchema,
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    try {
      return filled(value, mazeOf(value));
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

/** A maze that the player opened, under a key made from its content at the time. */
export const IMPORTED: RecordKind<Kept> = {
  name: 'imported',
  version: 1,
  schema: CheckedSchema,
  merge: (here, incoming) => {
    if (incoming.maze === here.maze) return here;
    const [other, later] =
      (incoming.changedAt ?? 0) > (here.changedAt ?? 0) ? [here, incoming] : [incoming, here];
    return filled({ ...later, addedAt: here.addedAt }, mazeOf(later), mazeOf(other).solution);
  },
  isBulk: true,
};

export function importKey(maze: Maze): string {
  return digest(`${fingerprint(maze)} ${maze.title}`);
}

/** The key of the kept maze that plays the same: one with this title if there is one, and a single before a pack's. */
export function keptTwinOf(maze: Maze): { key: string; isSameTitle: boolean; isSingle: boolean } | null {
  const version = fingerprint(maze);
  const twins = mendKeptMazes().filter(({ summary }) => summary?.fingerprint === version);
  const namesake = twins.find(
    ({ summary }) => summary && shownTitle(summary.title) === shownTitle(maze.title),
  );
  const twin = namesake ?? twins.find(({ key }) => key === importKey(maze)) ?? twins[0];
  return twin ? { key: twin.key, isSameTitle: twin === namesake, isSingle: !twin.group } : null;
}

function keyFor(maze: Maze): string {
  const twin = keptTwinOf(maze);
  return twin?.isSameTitle && twin.isSingle ? twin.key : importKey(maze);
}

/**
 * Keeps a maze in the menu, and returns its key. Keeping it again takes the new texts, and leaves its place, its
 * progress and any shorter par. Its solution must not be somebody's replay.
 */
export function keepMaze(maze: Maze, key = keyFor(maze)): string {
  updateRecord(IMPORTED, key, (kept) => {
    const now = nextTime();
    return filled({ addedAt: kept?.addedAt ?? now, changedAt: now }, maze, kept ? mazeOf(kept).solution : '');
  });
  return key;
}

export function importedMaze(key: string): Maze | null {
  const kept = readRecord(IMPORTED, key);
  return kept && mazeOf(kept);
}

/** In the order of the menu. */
export function importedKeys(): string[] {
  return keptMazes().map(({ key }) => key);
}

/**
 * Gives a summary and a verified par to the mazes that an earlier build kept, and takes back any that it could not
 * read. Returns them all.
 */
export function mendKeptMazes(): KeptMaze[] {
  const kept = keptMazes();
  if (!needsMending(kept)) return kept;
  reclaimRecords(IMPORTED);
  for (const { key, summary } of kept) {
    const checked = !summary && readRecord(IMPORTED, key);
    if (checked) updateRecord(IMPORTED, key, () => checked);
  }
  return keptMazes();
}
