/** A slab serif, in which `l`, `i` and `j` cannot be confused. */
export function tileFont(size: number): string {
  return `700 ${size}px Bitter, Georgia, serif`;
}

/** A canvas does not wait for a font. If it cannot be had, tiles are drawn in the fallback. */
export async function loadTileFont(): Promise<void> {
  await document.fonts.load(tileFont(16)).catch(() => undefined);
}
