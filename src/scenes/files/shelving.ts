import type { PackFile } from '../../formats/read-pack';
import type { MazeFile } from '../../formats/reading';
import { fingerprint } from '../../maze/fingerprint';
import { createMazeWorld } from '../../maze/play';
import { isRefusal, tryMoves } from '../../maze/trial';
import { moveFaultText } from '../../messages/faults';
import { t } from '../../messages/translate';
import type { Arrival } from '../../platform/address';
import { importedId, keepMaze, mendKeptMazes } from '../../saves/imported';
import { keepPack } from '../../saves/keep-pack';
import { standingOf } from '../../saves/progress';
import { listingsOf, SETS, type Listing } from '../../saves/shelves';

function everyListing(): Listing[] {
  mendKeptMazes();
  return SETS.flatMap(listingsOf);
}

/** A replay plays on the maze of the menu that it was made on. Its moves are never that maze's par. */
function shelveReplay({ maze, replay }: MazeFile): string {
  const version = fingerprint(maze);
  const known = everyListing().filter((listing) => listing.fingerprint === version);
  const listing = known.find(({ id }) => id === replay?.origin) ?? known[0];
  return listing?.id ?? importedId(keepMaze({ ...maze, solution: '' }));
}

/** Puts a file's mazes in the menu, and gives their ids. */
export function shelve({ name, isPack, mazes }: PackFile): string[] {
  const [first] = mazes;
  if (!isPack) return [first.replay ? shelveReplay(first) : importedId(keepMaze(first.maze))];
  const members = mazes.map(({ maze, replay }) => (replay ? { ...maze, solution: '' } : maze));
  return keepPack(name, members).map(importedId);
}

/** How to open a file that was shelved under `id`: a replay is watched. */
export function arrivalFor(id: string, { maze, replay }: MazeFile): Arrival {
  if (!replay) return {};
  const { moves, fault } = tryMoves(createMazeWorld(maze), maze.solution);
  const { best } = standingOf(id, maze);
  const isOutdated = replay.origin !== id && everyListing().some((listing) => listing.id === replay.origin);
  const stop = isRefusal(fault) ? t('open.replayStops', { fault: moveFaultText(fault) }) : '';
  return {
    watch: moves ? { moves, isOwn: best?.moves === moves && !best.helped } : undefined,
    notice: isOutdated ? t('open.outdatedReplay') : stop,
  };
}
