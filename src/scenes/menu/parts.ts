import { pageLanguage } from '../../messages/translate';
import { filesOf, findPack, loadPack } from '../../packs/packs';
import { hasTranslations, loadTranslations } from '../../packs/translations';
import type { Arrival } from '../../platform/address';
import { OnDemand } from '../on-demand';
import type { Screen } from '../screen';

export const PLAY = new OnDemand(() => import('./play'));

/** Fetches what playing a maze of `set` needs. */
export async function prepareToPlay(set: string): Promise<void> {
  const pack = findPack(set);
  await Promise.all([PLAY.load(), pack && loadPack(pack), loadTranslations(pageLanguage(), set)]);
}

/** The screen for a maze of the menu: at once, if all that it needs has been fetched. */
export function openMaze(id: string, arrival: Arrival): Screen | null | Promise<Screen | null> {
  const [set] = id.split('/');
  const pack = findPack(set);
  const open = (): ReturnType<typeof openMaze> => PLAY.loaded!.mazeScreenFor(id, arrival);
  const hasPack = !pack || (filesOf(pack) && hasTranslations(pageLanguage(), set));
  return PLAY.loaded && hasPack ? open() : prepareToPlay(set).then(open);
}
