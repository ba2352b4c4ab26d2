import { listingsOf, SHELVED_SETS } from '../saves/shelves';
import { prepareRowPicture } from '../scenes/menu/row-picture';

/** Paints the menu's thumbnails in the time that the saves take to open. */
export function warmUp(): void {
  if (!/^(#\/?)?$/.test(location.hash)) return;
  for (const listing of listingsOf(SHELVED_SETS[0])) prepareRowPicture(listing);
}
