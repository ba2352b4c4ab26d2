import { box, fill, hsl, oval, stroke } from '../brush';
import type { Material } from '../material';
import { noise, speckle } from '../terrain';
import { groove, light, shade } from './marks';

export const brick: Material = {
  name: 'brick',
  hue: 12,
  saturation: 36,
  lightness: 33,
  radius: 8,
  floorHue: 22,
  wall(brush, grain) {
    fill(brush, box(-1, -1, 102, 102), hsl(30, 14, 22));
    for (let row = -1; row < 4; row++) {
      for (let x = row & 1 ? -12 : -37; x < 100; x += 50) {
        // A brick that is cut by the cell's edge must match its other half.
        const isCut = x < 0 || x > 50 || row < 0 || row > 2;
        const change = isCut ? 0 : noise(grain * 7 + row, x) * 8 - 4;
        fill(brush, box(x + 1.5, row * 25 + 14, 47, 22, 3), hsl(12 + change, 38, 33 + change));
        fill(brush, box(x + 3, row * 25 + 14.5, 44, 2, 1), light(0.09));
      }
    }
    speckle(brush, grain, 0.05);
  },
  floor(brush, grain) {
    stroke(brush, box(3, 3, 94, 94, 7), light(0.03), 2);
    speckle(brush, grain, 0.025);
  },
};

export const planks: Material = {
  name: 'planks',
  hue: 29,
  saturation: 33,
  lightness: 31,
  radius: 5,
  floorHue: 205,
  wall(brush, grain) {
    fill(brush, box(-1, 17, 102, 33), light(0.04));
    fill(brush, box(-1, 50, 102, 33), shade(0.07));
    for (let y = 6; y < 100; y += 11) {
      const bend = noise(grain, y) * 8 - 4;
      stroke(brush, `M-2 ${y}C30 ${y + bend} 70 ${y - bend} 102 ${y}`, shade(0.1), 1.2);
    }
    const [x, y] = [
      [30, 17],
      [68, 50],
      [50, 17],
    ][grain];
    groove(brush, `M-5 17H105M-5 50H105M-5 83H105${grain < 2 ? `M${x} ${y}v33` : ''}`, 0.42);
    if (grain === 2)
      return [3, 7].forEach((size) => stroke(brush, oval(x, 66, size * 1.8, size), shade(0.2), 1.6));
    for (const side of [-7, 7])
      for (const drop of [9, 24]) fill(brush, oval(x + side, y + drop, 1.9), shade(0.45));
  },
  floor(brush, grain) {
    stroke(brush, 'M25 -2V102M75 -2V102', shade(0.22), 1.6);
    if (grain === 2) stroke(brush, 'M20 56H62a9 9 0 1 0 -9 -9M32 66H70', light(0.04), 2.5);
  },
};

export const sandstone: Material = {
  name: 'sandstone',
  hue: 39,
  saturation: 27,
  lightness: 37,
  radius: 3,
  floorHue: 190,
  wall(brush, grain) {
    groove(brush, 'M-5 14H105M-5 70H105M50 70V105M50 -5V14', 0.24);
    for (const x of [0, 50])
      groove(brush, `M${x} 59h8V25h32v24H${x + 26}v-8h6v-8H${x + 17}V59H${x + 50}`, 0.2, 2.6);
    speckle(brush, grain, 0.06);
  },
  floor(brush, grain) {
    for (let piece = 0; piece < 16; piece++) {
      const tessera = box((piece % 4) * 25 + 2, (piece >> 2) * 25 + 2, 21, 21, 3);
      fill(brush, tessera, hsl(185, 60, 60, 0.012 + noise(grain, piece) * 0.03));
    }
  },
};

export const iron: Material = {
  name: 'iron',
  hue: 18,
  saturation: 7,
  lightness: 29,
  radius: 10,
  floorHue: 8,
  wall(brush, grain) {
    const soot = brush.createRadialGradient(35 + grain * 15, 50, 0, 50, 50, 48);
    soot.addColorStop(0, grain === 1 ? hsl(20, 70, 35, 0.3) : shade(0.42));
    soot.addColorStop(1, shade(0));
    fill(brush, box(0, 0, 100, 100), soot);
    groove(brush, box(8, 8, 84, 68, 5), 0.4);
    for (const x of [18, 50, 82]) {
      for (const y of [18, 66]) {
        fill(brush, oval(x + 0.8, y + 1.2, 3.6), shade(0.45));
        fill(brush, oval(x, y, 3), hsl(25, 12, 47));
      }
    }
    if (grain === 2) stroke(brush, 'M36 36H64M36 43H64M36 50H64', hsl(18, 85, 42, 0.6), 3);
  },
  floor(brush, grain) {
    speckle(brush, grain, 0.05);
    if (grain > 1)
      fill(brush, oval(20 + noise(grain, 1) * 60, 20 + noise(grain, 2) * 60, 1.3), hsl(22, 95, 55, 0.4));
  },
};

export const books: Material = {
  name: 'books',
  hue: 345,
  saturation: 24,
  lightness: 25,
  radius: 4,
  floorHue: 250,
  wall(brush, grain) {
    for (const shelf of [0, 1]) {
      const foot = 41 + shelf * 40;
      fill(brush, box(-1, foot - 34, 102, 34), shade(0.5));
      for (let book = 0; book < 8; book++) {
        const pick = noise(grain * 2 + shelf, book);
        const [x, height] = [book * 12.5 + 0.7, 23 + noise(book, grain * 2 + shelf + 9) * 10];
        const hue = [350, 215, 155, 28, 275][Math.floor(pick * 5)];
        fill(brush, box(x, foot - height, 11.1, height, 1.5), hsl(hue, 28, 27 + (book % 3) * 3));
        fill(brush, box(x + 2, foot - height + 5, 7, 1.6), hsl(43, 60, 60, 0.4));
      }
      fill(brush, box(-1, foot, 102, 1.5), light(0.16));
    }
  },
  floor(brush) {
    fill(brush, 'M50 36L53 47L64 50L53 53L50 64L47 53L36 50L47 47Z', hsl(43, 70, 65, 0.05));
  },
};
