import { box, fill, hsl, oval, stroke } from '../brush';
import type { Material } from '../material';
import { noise, speckle } from '../terrain';
import { at, light, shade } from './marks';

const LEAF = 'M0 -9Q8 0 0 9Q-8 0 0 -9Z';

export const moss: Material = {
  name: 'moss',
  hue: 150,
  saturation: 9,
  lightness: 25,
  radius: 22,
  floorHue: 130,
  wall(brush, grain) {
    const stones = [
      [3, 3, 52, 38],
      [59, 3, 38, 44],
      [3, 45, 40, 52],
      [47, 51, 50, 46],
    ];
    stones.forEach(([x, y, width, height], index) => {
      const stone = box(grain === 1 ? 100 - x - width : x, y, width, height, 16);
      fill(brush, stone, hsl(160, 8, 31 + noise(grain, index) * 7));
      stroke(brush, stone, shade(0.16), 1.5);
    });
    for (let tuft = 0; tuft < 26; tuft++) {
      const [angle, reach] = [noise(tuft, grain) * 7, noise(grain + 5, tuft) * (12 + grain * 6)];
      const [x, y] = [38 + grain * 10 + Math.cos(angle) * reach * 1.3, 42 + Math.sin(angle) * reach * 0.8];
      fill(brush, oval(x, y, 7 - tuft / 6), hsl(98 - tuft / 2, 36, 25 + tuft / 2));
    }
  },
  floor(brush, grain) {
    speckle(brush, grain, 0.025);
    if (grain < 2) return;
    at(brush, grain * 40 - 50, 110 - grain * 14, 0, () =>
      stroke(brush, 'M0 0l-5 -9M2 0v-12M4 0l6 -8', hsl(105, 45, 45, 0.16), 1.8),
    );
  },
};

export const scales: Material = {
  name: 'scales',
  hue: 172,
  saturation: 36,
  lightness: 27,
  radius: 34,
  floorHue: 45,
  wall(brush, grain) {
    for (let row = 5; row >= -1; row--) {
      for (let x = row & 1 ? 0 : -12.5; x < 113; x += 25) {
        const isMarked = grain > 0 && row >= 1 && row <= 3 && Math.abs(x - 50) < (row === 2 ? 13 : 1);
        const scale = `M${x - 12.5} ${row * 25 - 26}v26q1 14 12.5 21q11.5 -7 12.5 -21v-26Z`;
        fill(brush, scale, isMarked ? hsl(grain === 1 ? 75 : 150, 30, 33) : hsl(172, 36, row & 1 ? 27 : 30));
        stroke(brush, scale, shade(0.26), 1.5);
        stroke(brush, `M${x} ${row * 25 + 5}v9`, light(0.08), 2);
      }
    }
  },
  floor(brush) {
    for (const y of [17, 50, 83]) stroke(brush, `M0 ${y}q25 -10 50 0t50 0`, hsl(45, 60, 70, 0.035), 2.5);
  },
};

export const hedge: Material = {
  name: 'hedge',
  hue: 122,
  saturation: 30,
  lightness: 23,
  radius: 28,
  floorHue: 35,
  wall(brush, grain) {
    for (let leaf = 0; leaf < 64; leaf++) {
      const [x, y] = [leaf % 8, leaf >> 3].map(
        (place, axis) => 7 + place * 11.6 + noise(leaf, grain * 2 + axis) * 5,
      );
      const pick = noise(grain + 20, leaf);
      at(brush, x, y, pick * 40, () => fill(brush, LEAF, hsl(130 - pick * 30, 32, 22 + pick * 14)));
    }
    if (grain === 0) return;
    // A flower in each shield's colour.
    const [x, y, hue] = grain === 1 ? [32, 34, 212] : [66, 52, 4];
    for (let petal = 0; petal < 5; petal++)
      at(brush, x, y, petal * 1.257, () => fill(brush, oval(0, -4, 3), hsl(hue, 55, 56)));
    fill(brush, oval(x, y, 2), hsl(48, 70, 65));
  },
  floor(brush, grain) {
    for (const layer of [0, 4, 8]) speckle(brush, grain + layer, 0.035);
  },
};
