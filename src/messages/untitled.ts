/* eslint-disable no-restricted-syntax -- These names are stored data, and must not follow the catalogues. */
import { t } from './translate';

// What has no name is stored and sent under a fixed English one, which is part of its key, and is translated only when shown.

export const UNTITLED = 'Untitled';
export const UNNAMED_PACK = 'My mazes';

/** Links and files from earlier builds hold these names in their sender's language. */
const UNTITLED_FORMS = [UNTITLED, 'Sans titre', 'Senza titolo'];
const UNNAMED_PACK_FORMS = [UNNAMED_PACK, 'Mes labyrinthes', 'I miei labirinti'];

export function isUntitled(title: string): boolean {
  return title === '' || UNTITLED_FORMS.includes(title);
}

export function shownTitle(title: string): string {
  return isUntitled(title) ? t('menu.untitled') : title;
}

export function shownPackName(name: string): string {
  return UNNAMED_PACK_FORMS.includes(name) ? t('menu.unnamedPack') : name;
}
