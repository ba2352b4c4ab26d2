import { picture } from '../../art/picture';
import { paintThumbnail } from '../../art/thumbnail';
import { mazeWith } from '../../maze/maze';
import type { Listing } from '../../saves/shelves';

const CSS_PIXELS = 54;

/** Only bundled mazes are kept here, since they are few and never change. */
const painted = new Map<string, HTMLCanvasElement>();

/** The thumbnail in a maze's row. Only one row at a time can show it. */
export function rowPicture({ id, set, title, hue, start, preview }: Listing): HTMLCanvasElement {
  const key = `${id} ${devicePixelRatio}`;
  const canvas =
    painted.get(key) ??
    picture((brush) => paintThumbnail(brush, mazeWith({ title, hue, start, grid: preview })), CSS_PIXELS);
  if (set !== 'imported') painted.set(key, canvas);
  return canvas;
}
