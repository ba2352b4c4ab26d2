import {
  box,
  clipped,
  fill,
  oval,
  shading,
  shadowed,
  stroke,
  turned,
  type Brush,
  type Painter,
} from './brush';
import { OUTLINE, SHADOW } from './palette';

// What the letters of an `xor` maze look like. Each faces the way that it travels.

function body(brush: Brush, shape: string | Path2D, paint: string | CanvasGradient): void {
  shadowed(brush, SHADOW, 4, 3, () => stroke(brush, shape, OUTLINE, 4));
  fill(brush, shape, paint);
}

function eye(brush: Brush, x: number, y: number, radius: number): void {
  fill(brush, oval(x, y, radius), OUTLINE);
  fill(brush, oval(x - radius / 3, y - radius / 3, radius / 3), '#fff');
}

function paintFish(brush: Brush): void {
  const trunk = 'M50 24C74 36 80 66 66 84C60 92 54 95 50 95C46 95 40 92 34 84C20 66 26 36 50 24Z';
  body(
    brush,
    'M50 34L26 6Q42 8 50 16Q58 8 74 6ZM30 46Q12 44 13 62L28 68ZM70 46Q88 44 87 62L72 68Z',
    '#e8602c',
  );
  body(brush, trunk, shading(brush, 24, 95, '#ff9333', '#ffd166'));
  clipped(brush, trunk, () => {
    for (const y of [38, 49])
      stroke(brush, `M26 ${y + 6}q6 -8 12 0q6 -8 12 0q6 -8 12 0q6 -8 12 0`, 'rgb(190 70 10 / 0.5)', 2);
    stroke(brush, 'M24 68Q50 54 76 68', '#c4521a', 2.5);
  });
  for (const x of [40, 60]) {
    fill(brush, oval(x, 75, 7), '#fff');
    eye(brush, x, 77, 3.8);
  }
  stroke(brush, 'M46 88Q50 91 54 88', '#8f3410', 2);
}

function paintChicken(brush: Brush): void {
  stroke(brush, 'M46 78V93H37M61 78V93H52', '#f5a623', 4.5);
  body(brush, 'M22 22Q16 8 27 9Q31 0 38 8Q49 5 43 22Z', '#ef4136');
  body(brush, 'M19 27L3 35L19 41Z', '#f9b233');
  const trunk =
    'M16 33C16 12 47 11 49 33C51 44 62 44 69 37C74 24 84 20 93 24C90 30 97 36 92 46C92 72 73 83 52 83C28 83 15 68 17 48Z';
  body(brush, trunk, shading(brush, 16, 83, '#ffffff', '#f4ecdc', '#d3c5ab'));
  fill(brush, oval(18, 47, 4.5, 7), '#ef4136');
  fill(brush, 'M40 54Q58 49 76 53Q70 73 54 71Q42 68 40 54Z', '#dccdb0');
  stroke(brush, 'M40 54Q42 68 54 71Q70 73 76 53', '#a08e6d', 2);
  eye(brush, 29, 30, 4);
}

/** A keg that lies along its blast, which is horizontal as drawn. */
function paintKeg(brush: Brush, light: string, dark: string): void {
  const keg = 'M10 31Q50 12 90 31Q96 52 90 73Q50 92 10 73Q4 52 10 31Z';
  stroke(brush, 'M50 22Q50 10 61 9', '#d9c39a', 4);
  shadowed(brush, '#ff9d2e', 6, 0, () => fill(brush, oval(63, 9, 4.5), '#ffe27a'));
  body(brush, keg, shading(brush, 18, 86, light, dark));
  clipped(brush, keg, () => {
    stroke(brush, 'M4 42Q50 33 96 42M4 62Q50 71 96 62', 'rgb(0 0 0 / 0.22)', 2);
    for (const x of [17, 75]) fill(brush, box(x, 10, 8, 84), shading(brush, 20, 84, '#d5d9e0', '#565c6b'));
  });
  fill(brush, 'M29 52L42 47L41 37L50 44L59 37L58 47L71 52L58 57L59 67L50 60L41 67L42 57Z', '#ffe27a');
}

function paintDoll(brush: Brush): void {
  const trunk = 'M50 6C68 6 75 22 71 37C84 50 86 78 72 93H28C14 78 16 50 29 37C25 22 32 6 50 6Z';
  body(brush, trunk, shading(brush, 6, 93, '#36c2b4', '#15788a'));
  clipped(brush, trunk, () =>
    fill(brush, 'M0 0H100V40Q66 54 50 49Q34 54 0 40Z', shading(brush, 6, 52, '#f06ba0', '#c02f6c')),
  );
  fill(brush, oval(50, 29, 15, 14), '#ffe3c4');
  fill(brush, 'M35 28Q36 14 50 14Q64 14 65 28Q54 26 50 19Q46 26 35 28Z', '#6b3a1c');
  for (const x of [44, 56]) eye(brush, x, 31, 2.2);
  stroke(brush, 'M47 37Q50 39.5 53 37', '#c02f4c', 1.8);
  fill(brush, oval(50, 72, 17, 16), '#fff3d9');
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    fill(brush, oval(50 + Math.sin(angle) * 7, 72 - Math.cos(angle) * 7, 4.6), '#e2477f');
  }
  fill(brush, oval(50, 72, 3.6), '#ffc93c');
}

/** By the `xorName` of the object table. */
export const CREATURES: Readonly<Record<string, Painter>> = {
  fish: paintFish,
  chicken: paintChicken,
  hBomb: (brush) => paintKeg(brush, '#e0533f', '#7d1d1a'),
  vBomb: (brush) => turned(brush, 1, () => paintKeg(brush, '#9a6be0', '#43247f')),
  doll: paintDoll,
};
