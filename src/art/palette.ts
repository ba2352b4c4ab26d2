export const GOLD = '#f2c363';
export const OUTLINE = '#14110e';
export const SHADOW = 'rgb(0 0 0 / 0.6)';
export const SHIELD_HUES = { 1: 212, 2: 4 } as const;

/** An HSL colour as the 0xRRGGBB number that Phaser's shapes take. */
export function packedHsl(hue: number, saturation: number, lightness: number): number {
  const spread = (saturation / 100) * Math.min(lightness, 100 - lightness);
  const channel = (offset: number): number => {
    const sector = (offset + hue / 30) % 12;
    return Math.round(2.55 * (lightness - spread * Math.max(-1, Math.min(sector - 3, 9 - sector, 1))));
  };
  return (channel(0) << 16) | (channel(8) << 8) | channel(4);
}
