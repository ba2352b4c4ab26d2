import { backdropAtlas } from '../art/backdrop';
import { rasterise } from '../art/canvas';
import { wantsWebGl } from '../platform/graphics';
import { listingsOf, SHELVED_SETS } from '../saves/shelves';
import { prepareRowPicture } from '../scenes/menu/row-picture';

function paintMenuArt(): void {
  rasterise(backdropAtlas(devicePixelRatio).canvas);
  for (const listing of listingsOf(SHELVED_SETS[0])) prepareRowPicture(listing);
}

/** Does the slow parts of opening the menu that need no Phaser, in the time that Phaser takes to download. */
export function warmUp(): void {
  wantsWebGl();
  if (/^(#\/?)?$/.test(location.hash)) paintMenuArt();
}
