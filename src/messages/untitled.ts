import { t } from './translate';

/** The stored title of a maze that has none. It is part of the maze's key, so it is translated only when shown. */
export const UNTITLED = 'Untitled';

export function shownTitle(title: string): string {
  return title === UNTITLED ? t('menu.untitled') : title;
}
