import type { Arrival } from '../platform/address';
import { findEntry } from '../saves/library';
import { MazeScreen } from '../scenes/maze/maze-screen';
import { MenuScreen } from '../scenes/menu/menu-screen';
import { selectInMenu } from '../scenes/menu/selection';
import type { Screen } from '../scenes/screen';

/** Makes the screen for an address from the pattern's groups, or gives null if there is nothing there. */
type Opener = (groups: string[], arrival: Arrival) => Screen | null | Promise<Screen | null>;

function openMaze([id]: string[], arrival: Arrival): Screen | null {
  const entry = findEntry(id);
  if (!entry) return null;
  selectInMenu(entry.id);
  return new MazeScreen({ maze: entry.maze, id: entry.id, entry, ...arrival });
}

/** A screen that is not needed at first is imported inside its opener, and so loads on demand. */
export const ROUTES: readonly [RegExp, Opener][] = [
  [/^#\/$/, () => new MenuScreen()],
  [/^#\/maze\/(\w+\/\w+)\/?$/, openMaze],
  [/^#\/editor\/?$/, async () => new (await import('../scenes/editor/editor-screen')).EditorScreen()],
  [/^#\/link(?:\/|$)(.*)$/, async ([code]) => (await import('../scenes/link/open')).openLink(code)],
  [
    /^#\/motus(?:\/(en|fr|it)(?:\/challenge\/(.*))?)?\/?$/,
    async ([language, code]) => (await import('../scenes/motus/open')).openMotus(language, code),
  ],
];
