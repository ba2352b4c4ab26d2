import type { Arrival } from '../platform/address';
import { loadPart } from '../scenes/load-part';
import { MenuScreen } from '../scenes/menu/menu-screen';
import { openMaze } from '../scenes/menu/parts';
import type { Screen } from '../scenes/screen';

/** Makes the screen for an address from the pattern's groups, or gives null if there is nothing there. */
type Opener = (groups: string[], arrival: Arrival) => Screen | null | Promise<Screen | null>;

/** A screen that is not needed at first is imported inside its opener, and so loads on demand. */
export const ROUTES: readonly [RegExp, Opener][] = [
  [/^#\/$/, (_, arrival) => new MenuScreen(arrival)],
  [/^#\/maze\/(\w+\/\w+)\/?$/, ([id], arrival) => openMaze(id, arrival)],
  [
    /^(#\/daily(?:\/.*)?)$/,
    async ([address], arrival) =>
      (await loadPart(import('../scenes/daily/open'))).openDaily(address, arrival),
  ],
  [
    /^#\/rooms\/?$/,
    async (_, arrival) => (await loadPart(import('../scenes/rooms/rooms-screen'))).openRooms(arrival),
  ],
  [
    /^#\/make(?:\/(\w*))?$/,
    async ([key], arrival) => (await loadPart(import('../scenes/make/open'))).openMaker(key, arrival),
  ],
  [
    /^#\/editor\/?$/,
    async () => new (await loadPart(import('../scenes/editor/editor-screen'))).EditorScreen(),
  ],
  [/^#\/link(?:\/|$)(.*)$/, async ([code]) => (await loadPart(import('../scenes/link/open'))).openLink(code)],
  [
    /^(#\/motus.*)$/,
    async ([address], { from }) => (await loadPart(import('../scenes/motus/open'))).openMotus(address, from),
  ],
];
