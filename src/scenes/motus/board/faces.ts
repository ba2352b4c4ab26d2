import type Phaser from 'phaser';
import {
  box,
  type Brush,
  fill,
  hsl,
  oval,
  type Painter,
  shading,
  shadowed,
  stroke,
} from '../../../art/brush';
import { SPARKS } from '../../../art/sparks';
import { IVORY, paintCharacter, paintTile, type TileColour } from '../../../art/tile';
import type { Clue } from '../../../motus/clues';
import { ALPHABET } from '../../../motus/words';
import { settings } from '../../../saves/settings';
import { keepPainted } from './textures';

export const ATLAS = 'motus-tiles';

/**
 * `known` is a letter that the row started with, and `faint` one that a whole word has yet to reach.
 * `unknown` is one of a word that the dictionary lacks.
 */
export type Face =
  Clue | 'plain' | 'known' | 'unknown' | 'faint' | 'faintCaret' | 'gap' | 'caret' | 'forfeit';

const colour = (hue: number, saturation: number, lightness: number): TileColour => ({
  hue,
  saturation,
  lightness,
});

const STANDARD = { g: colour(142, 52, 35), b: colour(214, 70, 47), r: colour(2, 48, 29), mark: '#ff9484' };
/** Light, middling and dark, so that the three are told apart with no colour at all. */
const HIGH_CONTRAST = {
  g: colour(125, 100, 72),
  b: colour(222, 100, 46),
  r: colour(0, 80, 9),
  mark: '#ff6b5e',
};
const UNKNOWN = colour(24, 42, 74);

function palette(): typeof STANDARD {
  return settings().highContrast ? HIGH_CONTRAST : STANDARD;
}

/** The atlas frame of a letter in the ink that suits a face. */
export function inkFrame(face: Face, letter: string): string {
  if (face === 'faint' || face === 'faintCaret') return `faint ${letter}`;
  const isDark = (face === 'g' || face === 'b' || face === 'r') && palette()[face].lightness <= 52;
  return `${isDark ? 'light' : 'dark'} ${letter}`;
}

/** Pressed flat into its socket and crossed, where the other two stand proud. */
function paintRed(brush: Brush): void {
  const { r, mark } = palette();
  const tone = (change: number): string => hsl(r.hue, r.saturation, r.lightness + change);
  const face = box(8, 8, 84, 84, 11);
  fill(brush, face, shading(brush, 8, 92, tone(-7), tone(0), tone(1)));
  stroke(
    brush,
    face,
    settings().highContrast ? mark : shading(brush, 8, 92, tone(-14), tone(0), tone(11)),
    2,
  );
  stroke(brush, 'M75 15l10 10m0-10l-10 10', mark, 3.4);
}

function paintSocket(brush: Brush, holdsLetter: boolean, isCaret: boolean): void {
  const socket = box(8, 8, 84, 84, 11);
  const gold = hsl(41, 85, 67);
  fill(brush, socket, holdsLetter ? hsl(142, 45, 50, 0.15) : hsl(222, 30, 60, 0.09));
  if (holdsLetter) stroke(brush, 'M30 78h40', hsl(142, 50, 45), 4);
  else fill(brush, oval(50, 66, 4), isCaret ? gold : hsl(42, 30, 80, 0.55));
  if (isCaret) shadowed(brush, gold, 6, 0, () => stroke(brush, socket, gold, 3));
}

function facePainters(): Record<Face | 'spark', Painter> {
  const { g, b, mark } = palette();
  return {
    g: (brush) => paintTile(brush, g),
    b: (brush) => {
      paintTile(brush, b, 42);
      if (settings().highContrast) stroke(brush, box(6, 5, 88, 82, 41), '#fff', 3);
    },
    r: paintRed,
    plain: (brush) => paintTile(brush, IVORY),
    known: (brush) => {
      paintTile(brush, IVORY);
      stroke(brush, 'M30 77h40', hsl(142, 55, 33), 4.5);
    },
    unknown: (brush) => {
      paintTile(brush, UNKNOWN);
      stroke(brush, 'M18 78q4-6 8 0t8 0t8 0t8 0t8 0t8 0t8 0t8 0', hsl(2, 80, 38), 3.4);
    },
    gap: (brush) => paintSocket(brush, false, false),
    caret: (brush) => paintSocket(brush, false, true),
    faint: (brush) => paintSocket(brush, true, false),
    faintCaret: (brush) => paintSocket(brush, true, true),
    forfeit: (brush) => stroke(brush, 'M36 50h28', `${mark}88`, 5),
    spark: SPARKS.gold,
  };
}

function letterPainters(ink: string, face: TileColour, alpha = 1): [string, Painter][] {
  return Array.from(ALPHABET, (letter) => [
    `${ink} ${letter}`,
    (brush) => {
      brush.globalAlpha = alpha;
      paintCharacter(brush, letter.toUpperCase(), face, 57, 66);
    },
  ]);
}

export function paintTiles(scene: Phaser.Scene, size: number): void {
  keepPainted(scene, ATLAS, size, () => ({
    ...facePainters(),
    ...Object.fromEntries([
      ...letterPainters('dark', IVORY),
      ...letterPainters('light', STANDARD.g),
      ...letterPainters('faint', STANDARD.g, settings().highContrast ? 0.85 : 0.62),
    ]),
  }));
}
