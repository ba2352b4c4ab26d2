import type { ShieldNumber } from '../maze/maze';
import { box, clipped, fill, glow, hsl, isolated, shading, shadowed, stroke, type Brush } from './brush';
import { OUTLINE, SHADOW, SHIELD_HUES } from './palette';

export const SHIELD_SHAPE = 'M50 7Q66 16 85 15C87 52 79 78 50 94C21 78 13 52 15 15Q34 16 50 7Z';

const EMBLEMS: Record<ShieldNumber, string> = {
  1: 'M50 25L56 41L73 42L60 53L64 69L50 60L36 69L40 53L27 42L44 41Z',
  2: 'M29 45L50 27L71 45V56L50 38L29 56ZM34 62L50 48L66 62L60 68L50 59L40 68Z',
};

/** The active shield is larger, brighter, rimmed with gold and stands in a pool of light. */
export function paintShield(brush: Brush, shield: ShieldNumber, isActive: boolean): void {
  const hue = SHIELD_HUES[shield];
  if (isActive)
    fill(
      brush,
      box(0, 0, 100, 100),
      glow(brush, 50, hsl(hue, 100, 75, 0.9), hsl(hue, 100, 68, 0.6), hsl(hue, 100, 60, 0)),
    );
  isolated(brush, () => {
    const scale = isActive ? 0.97 : 0.76;
    brush.translate(50, 50);
    brush.scale(scale, scale);
    brush.translate(-50, -50);
    const [saturation, lightness] = isActive ? [88, 54] : [48, 42];
    shadowed(brush, SHADOW, 4, 2, () => stroke(brush, SHIELD_SHAPE, OUTLINE, 9));
    fill(
      brush,
      SHIELD_SHAPE,
      shading(brush, 7, 94, hsl(hue, saturation, lightness + 7), hsl(hue, saturation, lightness - 17)),
    );
    clipped(brush, SHIELD_SHAPE, () => fill(brush, box(0, 0, 50, 100), 'rgb(255 255 255 / 0.13)'));
    const rim = isActive ? ['#fff3c4', '#d99a2b'] : ['#a9aeb9', '#5c616d'];
    stroke(brush, SHIELD_SHAPE, shading(brush, 7, 94, ...rim), 5.5);
    shadowed(brush, SHADOW, 2, 1.5, () => fill(brush, EMBLEMS[shield], isActive ? '#fffaf0' : '#c8cbd3'));
  });
}
