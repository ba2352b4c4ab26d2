import { box, fill, hsl, oval, stroke } from '../brush';
import type { Material } from '../material';
import { noise } from '../terrain';
import { at, groove, light, shade } from './marks';

export const ice: Material = {
  name: 'ice',
  hue: 205,
  saturation: 46,
  lightness: 39,
  radius: 24,
  floorHue: 212,
  wall(brush, grain) {
    const facets = ['M12 8L58 14L34 52L8 44Z', 'M48 6L92 20L80 60L40 40Z', 'M20 30L60 18L84 62L30 72Z'];
    const cracks = [
      'M34 52L58 60L70 78M58 60L84 46',
      'M40 40L20 54L14 74M20 54L8 34',
      'M60 18L74 8M30 72L12 62',
    ];
    fill(brush, facets[grain], light(0.07));
    fill(brush, facets[(grain + 1) % 3], hsl(222, 70, 25, 0.14));
    stroke(brush, facets[grain], light(0.08), 1);
    stroke(brush, cracks[grain], light(0.24), 1.2);
    at(brush, 22 + grain * 26, 22 + noise(grain, 4) * 30, 0, () =>
      fill(brush, 'M0 -7L1.3 -1.3L7 0L1.3 1.3L0 7L-1.3 1.3L-7 0L-1.3 -1.3Z', light(grain ? 0.16 : 0.5)),
    );
  },
  floor(brush, grain) {
    fill(brush, box(-1, -1, 102, 102), hsl(205, 80, 50, 0.05));
    at(brush, 50, 50, grain * 1.9, () =>
      stroke(brush, 'M-34 20Q0 10 30 -26M-26 30Q4 20 34 -12', light(0.05), 1.2),
    );
  },
};

export const mirrors: Material = {
  name: 'mirrors',
  hue: 255,
  saturation: 19,
  lightness: 38,
  radius: 2,
  floorHue: 268,
  wall(brush, grain) {
    fill(brush, 'M50 0L100 50L50 100L0 50Z', light(0.05 + grain * 0.02));
    fill(brush, 'M50 0L0 50H9L50 9L91 50H100Z', light(0.12));
    fill(brush, 'M50 100L0 50H9L50 91L91 50H100Z', shade(0.16));
    stroke(brush, 'M50 0L100 50L50 100L0 50Z', shade(0.3), 1.6);
    stroke(brush, `M${30 + grain * 5} 52l20 -24`, light(0.2), 5);
    stroke(brush, `M${40 + grain * 5} 56l16 -19`, light(0.14), 2);
  },
  floor(brush) {
    fill(brush, 'M0 70L70 0H92L0 92Z', light(0.018));
    stroke(brush, box(0, 0, 100, 100), light(0.04), 1.5);
  },
};

export const clockwork: Material = {
  name: 'clockwork',
  hue: 34,
  saturation: 30,
  lightness: 25,
  radius: 16,
  floorHue: 225,
  wall(brush, grain) {
    const gear = (x: number, y: number, radius: number, teeth: number): void => {
      const brass = hsl(42, 40, 27 + radius / 3);
      fill(brush, oval(x + 1, y + 2, radius + 3), shade(0.25));
      for (let tooth = 0; tooth < teeth; tooth++)
        at(brush, x, y, (tooth / teeth) * 2 * Math.PI, () =>
          fill(brush, box(-3, -radius - 5, 6, 9, 1.5), brass),
        );
      fill(brush, oval(x, y, radius), brass);
      groove(brush, oval(x, y, radius * 0.62), 0.25);
      fill(brush, oval(x, y, 3.2), shade(0.5));
    };
    groove(brush, 'M-5 42H105M50 -5V105', 0.25, 3);
    if (grain === 0) return gear(50, 42, 27, 12);
    gear(grain === 1 ? 34 : 66, 34, 19, 9);
    gear(grain === 1 ? 68 : 32, 57, 12, 7);
  },
  floor(brush, grain) {
    at(brush, 50, 50, (grain & 1) * (Math.PI / 2), () =>
      stroke(brush, 'M-17 -48V48M17 -48V48', shade(0.25), 1.5),
    );
  },
};

/** A wave across a cell, which meets its neighbours' at the same height and slope. */
function ripple(y: number, swell: number): string {
  return `M-50 ${y}q25 ${swell} 50 0t50 0t50 0t50 0`;
}

/** The endpapers of a book. */
export const marbling: Material = {
  name: 'marbling',
  hue: 228,
  saturation: 38,
  lightness: 28,
  radius: 20,
  floorHue: 232,
  wall(brush, grain) {
    const inks = [hsl(190, 45, 34, 0.7), hsl(232, 50, 16, 0.6), hsl(335, 38, 34, 0.7), light(0.08)];
    const gilt = hsl(43, 65, 62, 0.4);
    for (let band = -1; band <= 8; band++) {
      stroke(brush, ripple(band * 12.5, 24), inks[(band + inks.length) % inks.length], 8);
      if (band % 2 === 0) stroke(brush, ripple(band * 12.5 + 6, 24), gilt, 1);
    }
    if (grain === 0) return;
    at(brush, grain === 1 ? 30 : 70, grain === 1 ? 32 : 52, grain === 1 ? -0.2 : 0.2, () => {
      fill(brush, oval(0, 0, 17, 12), hsl(232, 45, 20));
      stroke(brush, oval(0, 0, 17, 12), gilt, 1);
      fill(brush, oval(1, 0, 11, 7.5), inks[grain === 1 ? 0 : 2]);
      fill(brush, oval(2, 0, 4, 2.8), gilt);
    });
  },
  floor(brush) {
    for (const y of [25, 75]) stroke(brush, ripple(y, 24), light(0.025), 2);
  },
};
