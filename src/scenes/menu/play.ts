import { readStoredMaze } from '../../formats/parse-maze';
import { t } from '../../messages/translate';
import type { Arrival } from '../../platform/address';
import { findEntry } from '../../saves/library';
import type { Win } from '../../saves/progress';
import { MazeScreen } from '../maze/maze-screen';
import { openEntry } from '../maze/open';
import { prefetchSharedScreens } from '../shared-actions';
import { stage } from '../stage';

// The menu's ways into the maze screen. They load on demand: see parts.ts.

/** Null if there is no such maze. Its pack must have loaded. */
export function mazeScreenFor(id: string, arrival: Arrival): MazeScreen | Promise<MazeScreen> | null {
  prefetchSharedScreens();
  const entry = findEntry(id);
  return entry && openEntry(entry, arrival);
}

/** Shows a win on the earlier version of the maze that it was made on. */
export function watchOutdated({ maze, moves, helped }: Win, id: string): void {
  const screen: MazeScreen = new MazeScreen({
    maze: readStoredMaze(maze),
    versionOf: id,
    watch: { moves, isOwn: !helped },
    notice: t('open.outdatedReplay'),
    leave: { label: t('menu.quitTo'), run: () => stage.close(screen) },
  });
  stage.push(screen);
}
