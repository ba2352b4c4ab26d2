import { rasterise } from '../../art/canvas';
import { picture } from '../../art/picture';
import { paintThumbnail } from '../../art/thumbnail';
import { mazeWith } from '../../maze/maze';
import type { Listing } from '../../saves/shelves';

const CSS_PIXELS = 54;

const prepared = new Map<string, HTMLCanvasElement>();

/** The thumbnail in a maze's row. */
export function rowPicture({ id, title, hue, start, preview }: Listing): HTMLCanvasElement {
  const ready = prepared.get(id);
  prepared.delete(id);
  return (
    ready ??
    picture((brush) => paintThumbnail(brush, mazeWith({ title, hue, start, grid: preview })), CSS_PIXELS)
  );
}

/** Paints it ahead of need, for the first row that asks. */
export function prepareRowPicture(listing: Listing): void {
  const canvas = rowPicture(listing);
  rasterise(canvas);
  prepared.set(listing.id, canvas);
}
