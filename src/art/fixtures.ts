import { HORIZONTAL, type Axis } from '../maze/directions';
import { BOTTOM_LEFT, BOTTOM_RIGHT, TOP_RIGHT } from '../maze/objects';
import { box, clipped, fill, glow, hsl, oval, shading, shadowed, stroke, turned, type Brush } from './brush';
import { tileFont } from './font';
import { GOLD, OUTLINE, SHADOW } from './palette';

// Everything that stays where it is until a shield or a blast takes it.

const FIELD_ARROW = 'M15 50H85M24 41L14 50L24 59M76 41L86 50L76 59';
const GATE_BARS = 'M6 34H94M6 50H94M6 66H94';

function paintPadlock(brush: Brush, y: number): void {
  const shackle = `M43 ${y}V${y - 6}a7 7 0 0 1 14 0V${y}`;
  stroke(brush, shackle, OUTLINE, 8);
  stroke(brush, shackle, '#e8e2d2', 3.5);
  stroke(brush, box(38, y - 1, 24, 19, 4), OUTLINE, 4);
  fill(brush, box(38, y - 1, 24, 19, 4), shading(brush, y, y + 18, '#ffe29a', '#cf922a'));
  stroke(brush, `M50 ${y + 6}v5`, OUTLINE, 4);
}

/** Solid rails on the closed sides, and a current with an arrowhead at each open end. A word's gate is gold, barred and locked. */
export function paintField(brush: Brush, axis: Axis, isGate: boolean): void {
  const hue = isGate ? 42 : axis === HORIZONTAL ? 178 : 305;
  const light = hsl(hue, 90, 74);
  turned(brush, axis === HORIZONTAL ? 0 : 1, () => {
    fill(
      brush,
      box(3, 12, 94, 76),
      shading(brush, 12, 88, hsl(hue, 90, 55, 0.42), hsl(hue, 90, 55, 0.08), hsl(hue, 90, 55, 0.42)),
    );
    stroke(
      brush,
      'M14 31q9 -6 18 0t18 0t18 0t18 0M14 69q9 -6 18 0t18 0t18 0t18 0',
      hsl(hue, 90, 72, 0.42),
      2,
    );
    shadowed(brush, hsl(hue, 100, 60), 5, 0, () => {
      for (const y of [8, 85]) fill(brush, box(3, y, 94, 7, 3.5), light);
      stroke(brush, isGate ? GATE_BARS : FIELD_ARROW, light, 4);
    });
  });
  if (isGate) paintPadlock(brush, 46);
}

export function paintMask(brush: Brush): void {
  const face = 'M21 17Q50 27 79 17C86 52 74 87 50 89C26 87 14 52 21 17Z';
  shadowed(brush, 'rgb(255 190 70 / 0.55)', 9, 0, () => stroke(brush, face, '#5a3a0c', 3.5));
  fill(brush, face, shading(brush, 17, 89, '#fff0b8', '#f4bf4f', '#c9861f'));
  clipped(brush, face, () => fill(brush, box(50, 0, 50, 100), 'rgb(120 60 0 / 0.14)'));
  fill(brush, 'M28 46Q35 33 45 45Q36 42 28 46ZM72 46Q65 33 55 45Q64 42 72 46Z', '#2b1804');
  stroke(brush, 'M28 46Q35 35 45 45M72 46Q65 35 55 45', '#2b1804', 3);
  fill(brush, 'M33 61Q50 69 67 61Q62 78 50 78Q38 78 33 61Z', '#2b1804');
}

export function paintMapPiece(brush: Brush, quarter: number): void {
  const sheet = 'M15 22L38 16L62 22L85 16V78L62 84L38 78L15 84Z';
  shadowed(brush, SHADOW, 4, 3, () => stroke(brush, sheet, OUTLINE, 4));
  fill(brush, sheet, shading(brush, 16, 84, '#f6e9c6', '#dcc28c'));
  fill(brush, 'M38 16L62 22V84L38 78Z', 'rgb(110 70 20 / 0.16)');
  const x = quarter & (TOP_RIGHT | BOTTOM_RIGHT) ? 50 : 24;
  const y = quarter & (BOTTOM_LEFT | BOTTOM_RIGHT) ? 50 : 28;
  fill(brush, box(x, y, 26, 22), '#1d7a5c');
  stroke(brush, 'M24 28H76V72H24ZM50 28V72M24 50H76', '#6b4a1e', 2);
}

export function paintTeleport(brush: Brush): void {
  fill(
    brush,
    box(0, 0, 100, 100),
    glow(brush, 50, '#ffffff', '#a97bff', 'rgb(84 40 190 / 0.85)', 'rgb(60 20 160 / 0)'),
  );
  stroke(brush, oval(50, 50, 41), '#c9adff', 3);
  for (let arm = 0; arm < 4; arm++) {
    turned(brush, arm, () =>
      stroke(brush, 'M50 42C62 36 72 50 68 62C66 72 58 79 50 82', 'rgb(240 230 255 / 0.85)', 3.2),
    );
  }
}

export function paintExit(brush: Brush, isOpen: boolean): void {
  const frame = 'M8 96V44a42 40 0 0 1 84 0V96Z';
  const doorway = 'M20 96V45a30 29 0 0 1 60 0V96Z';
  shadowed(brush, isOpen ? '#8dffb4' : SHADOW, 7, 0, () =>
    fill(brush, frame, shading(brush, 4, 96, ...(isOpen ? ['#f4ffe9', '#8fc79c'] : ['#b3b0a8', '#66645f']))),
  );
  stroke(
    brush,
    'M50 5V16M20 17L29 25M80 17L71 25M9 48H20M80 48H91M9 72H20M80 72H91',
    'rgb(0 0 0 / 0.3)',
    1.8,
  );
  if (isOpen) {
    fill(brush, doorway, shading(brush, 16, 96, '#ffffff', '#a6f7b9', '#2fbf71'));
    fill(brush, 'M50 36L67 57H57V82H43V57H33Z', '#0d5c35');
    return;
  }
  fill(brush, doorway, shading(brush, 16, 96, '#7a4a26', '#452611'));
  clipped(brush, doorway, () => {
    stroke(brush, 'M35 10V96M50 10V96M65 10V96', 'rgb(0 0 0 / 0.4)', 2);
    stroke(brush, 'M20 40H80M20 80H80', '#23242b', 6);
    stroke(brush, doorway, 'rgb(0 0 0 / 0.5)', 5);
  });
  paintPadlock(brush, 56);
}

/** Half light and half dark. It shows its glyph, because it can stand in a word. */
export function paintWallSwitch(brush: Brush, glyph: string): void {
  const disc = oval(50, 50, 35);
  shadowed(brush, 'rgb(200 210 255 / 0.6)', 7, 0, () => stroke(brush, disc, '#dfe3f2', 5));
  brush.font = tileFont(66);
  brush.textAlign = 'center';
  for (const [x, ground, ink] of [
    [0, '#f1eee4', '#161a33'],
    [50, '#161a33', '#f1eee4'],
  ] as const) {
    clipped(brush, box(x, 0, 50, 100), () => {
      fill(brush, disc, ground);
      brush.fillStyle = ink;
      brush.fillText(glyph, 50, 67);
    });
  }
}

export function paintBlank(brush: Brush, isSolved: boolean): void {
  const cell = box(2, 2, 96, 96, 12);
  fill(brush, cell, hsl(42, 80, 65, isSolved ? 0.2 : 0.08));
  stroke(brush, cell, hsl(42, 85, 68, isSolved ? 0.95 : 0.3), isSolved ? 4 : 2);
  if (!isSolved) stroke(brush, 'M24 80H76', hsl(42, 85, 70, 0.6), 5);
}

/** Drawn over whatever stands on a blank, which would otherwise hide it. */
export function paintBlankCorners(brush: Brush): void {
  // Dashed, since a whole gold frame means a word that is spelt.
  for (let side = 0; side < 4; side++) {
    turned(brush, side, () => {
      const dashes = 'M3 16V3H16M27 3H39M61 3H73';
      stroke(brush, dashes, OUTLINE, 7.5);
      stroke(brush, dashes, '#f6dc9c', 4);
    });
  }
}

export function paintMeetingPlace(brush: Brush, shape: string): void {
  fill(brush, shape, hsl(42, 80, 65, 0.1));
  brush.setLineDash([6, 8]);
  stroke(brush, shape, GOLD, 3);
}
