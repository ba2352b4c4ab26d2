import { MenuScreen } from '../scenes/menu/menu-screen';
import type { Screen } from '../scenes/screen';

/** Makes the screen for an address from the pattern's groups, or gives null if there is nothing there. */
type Opener = (...groups: string[]) => Screen | null | Promise<Screen | null>;

/** A screen that is not needed at first is imported inside its opener, and so loads on demand. */
export const ROUTES: readonly [RegExp, Opener][] = [
  [/^#\/$/, () => new MenuScreen()],
  [
    /^#\/motus(?:\/(en|fr|it)(?:\/challenge\/(.*))?)?\/?$/,
    async (language, code) => (await import('../scenes/motus/open')).openMotus(language, code),
  ],
];
