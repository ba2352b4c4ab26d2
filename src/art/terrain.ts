import { box, clipped, fill, hsl, oval, shading, stroke, type Brush, type Painter } from './brush';
import type { Material } from './material';

// Walls and floor are opaque, so that a cell costs one picture and no seam can show between cells.

export interface Stone {
  hue: number;
  highContrast: boolean;
  /** Masonry of `hue`, if absent. High contrast leaves out any material. */
  material?: Material;
}

export type WallTest = (x: number, y: number) => boolean;

/** Bits for a wall's open sides, and for the walls that shade a floor cell. */
const NORTH = 1;
const WEST = 2;
const EAST = 4;
const SOUTH = 8;
const NORTH_WEST = 4;
const SHADES = [0, NORTH, WEST, NORTH | WEST, NORTH_WEST];

const WALL_GRAINS = 3;
const FLOOR_GRAINS = 4;
const FRONT_HEIGHT = 17;
const CORNER_RADIUS = 14;

const names = (prefix: string, shapes: number, grains: number): string[][] =>
  Array.from({ length: shapes }, (_, shape) =>
    Array.from({ length: grains }, (_, grain) => `${prefix} ${shape} ${grain}`),
  );
const WALL_FRAMES = names('wall', 16, WALL_GRAINS);
const BORDER_FRAMES = names('border', 16, 1).flat();
const FLOOR_FRAMES = names('floor', NORTH_WEST + 1, FLOOR_GRAINS);

/** A repeatable number from 0 up to 1. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 0) / 2 ** 32;
}

/** Floor is a faint chequerboard, which makes cells easy to count. */
export function floorFrame(x: number, y: number, shade = 0): string {
  return FLOOR_FRAMES[shade][((x + y) & 1) + (noise(x, y) < 0.5 ? 0 : 2)];
}

/** A blast-proof wall is dark and hatched, to tell it from those that a bomb can blow up. */
export function terrainFrame(isWall: WallTest, x: number, y: number, isBlastProof = false): string {
  const north = isWall(x, y - 1);
  const west = isWall(x - 1, y);
  if (!isWall(x, y)) {
    const shade = (north ? NORTH : 0) | (west ? WEST : 0);
    return floorFrame(x, y, shade || (isWall(x - 1, y - 1) ? NORTH_WEST : 0));
  }
  const open =
    (north ? 0 : NORTH) | (west ? 0 : WEST) | (isWall(x + 1, y) ? 0 : EAST) | (isWall(x, y + 1) ? 0 : SOUTH);
  return isBlastProof ? BORDER_FRAMES[open] : WALL_FRAMES[open][Math.floor(noise(x, y) * WALL_GRAINS)];
}

export function speckle(brush: Brush, seed: number, strength: number): void {
  for (let index = 0; index < 12; index++) {
    const [x, y, size] = [0, 1, 2].map((part) => noise(seed * 3 + part, index));
    const colour = index % 2 ? hsl(0, 0, 100, strength) : hsl(0, 0, 0, strength * 1.8);
    fill(brush, oval(6 + x * 88, 6 + y * 88, 0.8 + size * 2.2, 0.7 + size), colour);
  }
}

function materialOf({ hue, highContrast, material }: Stone): Material {
  if (material && !highContrast) return material;
  const floor = (brush: Brush, grain: number): void => speckle(brush, grain, 0.025);
  return {
    name: 'stone',
    hue,
    saturation: 19,
    lightness: 35,
    radius: CORNER_RADIUS,
    floorHue: hue,
    wall: paintMasonry,
    floor,
  };
}

function paintFloor(brush: Brush, stone: Stone, shade: number, grain: number): void {
  const whole = box(-1, -1, 102, 102);
  if (stone.highContrast) return fill(brush, whole, hsl(0, 0, (grain & 1) * 5));
  const { floorHue, floor } = materialOf(stone);
  fill(brush, whole, hsl(floorHue, 20, 10.5 + (grain & 1) * 1.6));
  floor(brush, grain);
  const shadows = [
    shade & NORTH && brush.createLinearGradient(0, 0, 0, 30),
    shade & WEST && brush.createLinearGradient(0, 0, 22, 0),
    shade & NORTH_WEST && brush.createRadialGradient(0, 0, 0, 0, 0, 25),
  ];
  for (const shadow of shadows) {
    if (!shadow) continue;
    shadow.addColorStop(0, hsl(0, 0, 0, 0.55));
    shadow.addColorStop(1, hsl(0, 0, 0, 0));
    fill(brush, whole, shadow);
  }
}

/** Courses of stone that run on across cells. No joint lies on a cell's edge. */
function paintMasonry(brush: Brush, grain: number): void {
  const [upper, lower] = [
    [30, 74],
    [22, 64],
    [40, 80],
  ][grain];
  const joints = `M-5 20H105M-5 68H105M${upper} 20V68M55 -5V20M55 68V105${grain === 0 ? '' : `M${lower + 8} 20V68`}`;
  if (grain > 0)
    fill(
      brush,
      box(upper, 20, lower + 8 - upper, 48),
      grain === 1 ? hsl(0, 0, 100, 0.035) : hsl(0, 0, 0, 0.06),
    );
  brush.translate(0.8, 1.4);
  stroke(brush, joints, hsl(0, 0, 100, 0.055), 1.6);
  brush.translate(-0.8, -1.4);
  stroke(brush, joints, hsl(0, 0, 0, 0.15), 1.8);
  speckle(brush, grain + 9, 0.045);
}

function paintHatching(brush: Brush): void {
  fill(brush, box(-1, -1, 102, 102), hsl(0, 0, 0, 0.3));
  for (let x = -100; x <= 100; x += 25) stroke(brush, `M${x - 10} 110l120 -120`, hsl(0, 0, 0, 0.22), 6);
}

/** With no `grain` it is blast-proof. */
function paintWall(brush: Brush, stone: Stone, open: number, grain?: number): void {
  const { highContrast } = stone;
  const { hue, saturation, lightness, radius, floorHue, wall } = materialOf(stone);
  const tone = (share: number): string =>
    highContrast ? hsl(0, 0, lightness * share * 1.6) : hsl(hue, saturation, lightness * share);
  // A side that joins another wall runs on out of the picture.
  const [top, left] = [NORTH, WEST].map((side) => (open & side ? 0 : -30));
  const [right, bottom] = [EAST, SOUTH].map((side) => (open & side ? 100 : 130));
  const radii = [NORTH | WEST, NORTH | EAST, SOUTH | EAST, SOUTH | WEST].map((sides) =>
    (open & sides) === sides ? radius : 0,
  );
  const slab = (inset: number, lift: number): Path2D =>
    box(left + inset, top + inset, right - left - inset * 2, bottom - top - lift - inset * 2, radii);

  fill(brush, box(-1, -1, 102, 102), highContrast ? '#000' : hsl(floorHue, 20, 8));
  fill(brush, slab(0, 0), shading(brush, 100 - FRONT_HEIGHT, 100, tone(23 / 35), tone(15 / 35)));
  const face = slab(0, open & SOUTH ? FRONT_HEIGHT : 0);
  fill(brush, face, tone(1));
  clipped(brush, face, () => {
    if (grain === undefined) paintHatching(brush);
    else if (!highContrast) wall(brush, grain);
    stroke(brush, face, hsl(hue, 30, 75, 0.2), 4);
    brush.translate(2, 2.5);
    stroke(brush, slab(-3, open & SOUTH ? FRONT_HEIGHT : 0), hsl(hue, 35, 80, 0.3), 7);
  });
}

export function terrainPainters(stone: Stone): [string, Painter][] {
  return [
    ...WALL_FRAMES.flatMap((grains, open) =>
      grains.map((name, grain): [string, Painter] => [name, (brush) => paintWall(brush, stone, open, grain)]),
    ),
    ...BORDER_FRAMES.map((name, open): [string, Painter] => [name, (brush) => paintWall(brush, stone, open)]),
    ...SHADES.flatMap((shade) =>
      FLOOR_FRAMES[shade].map((name, grain): [string, Painter] => [
        name,
        (brush) => paintFloor(brush, stone, shade, grain),
      ]),
    ),
  ];
}

/** A wall that stands alone, for the help screen and the editor's palette. */
export function paintLoneWall(brush: Brush, stone: Stone): void {
  paintWall(brush, stone, NORTH | WEST | EAST | SOUTH, 0);
}
