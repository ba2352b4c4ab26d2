import { PNG } from 'pngjs';

// Browsers smooth and place text differently, so pictures are compared by where they have detail, not pixel by pixel.

const BLOCK = 20;
/** Ranges of brightness within a block, out of 255. */
const DETAILED = 70;
const BLANK = 35;

function contrasts(png: Buffer): number[][] {
  const { width, height, data } = PNG.sync.read(png);
  const contrast = (left, top) => {
    const light = Array.from({ length: BLOCK ** 2 }, (_, index) => {
      const at = ((top + Math.floor(index / BLOCK)) * width + left + (index % BLOCK)) * 4;
      return (data[at] + data[at + 1] + data[at + 2]) / 3;
    });
    return Math.max(...light) - Math.min(...light);
  };
  return Array.from({ length: Math.floor(height / BLOCK) }, (_, y) =>
    Array.from({ length: Math.floor(width / BLOCK) }, (_, x) => contrast(x * BLOCK, y * BLOCK)),
  );
}

/** The places, as "x,y", where `reference` shows something and `picture` is blank there and all round. */
export function missingParts(reference: Buffer, picture: Buffer): string[] {
  const found = contrasts(picture);
  const isBlankAround = (x, y) =>
    [-1, 0, 1].every((down) => [-1, 0, 1].every((across) => (found[y + down]?.[x + across] ?? 0) < BLANK));
  return contrasts(reference).flatMap((row, y) =>
    row.flatMap((contrast, x) =>
      contrast > DETAILED && isBlankAround(x, y) ? [`${x * BLOCK},${y * BLOCK}`] : [],
    ),
  );
}
