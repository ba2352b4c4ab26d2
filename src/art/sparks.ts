import { box, fill, glow, oval, shadowed, stroke, type Painter } from './brush';
import { GOLD, OUTLINE } from './palette';

const WHOLE = (): Path2D => box(0, 0, 100, 100);

const star =
  (colour: string): Painter =>
  (brush) =>
    shadowed(brush, colour, 12, 0, () =>
      fill(brush, 'M50 12Q55 45 88 50Q55 55 50 88Q45 55 12 50Q45 45 50 12Z', colour),
    );

const HINT = '#ffffff';

const outlined =
  (shape: string): Painter =>
  (brush) => {
    stroke(brush, shape, OUTLINE, 6);
    fill(brush, shape, HINT);
  };

const spot: Painter = (brush) => {
  stroke(brush, oval(50, 50, 43), OUTLINE, 10);
  stroke(brush, oval(50, 50, 43), HINT, 5);
};

/** The pictures of passing effects, and of hints. */
export const SPARKS = {
  flash: (brush) =>
    fill(brush, WHOLE(), glow(brush, 50, '#fff', '#ffe9a3', 'rgb(255 130 40 / 0.75)', 'rgb(255 70 20 / 0)')),
  dust: (brush) => fill(brush, WHOLE(), glow(brush, 50, 'rgb(225 215 195 / 0.6)', 'rgb(225 215 195 / 0)')),
  ring: (brush) => shadowed(brush, '#fff', 4, 0, () => stroke(brush, oval(50, 50, 42), '#fff6dc', 3.5)),
  shine: (brush) => {
    fill(brush, box(5, 4, 90, 90, 13), 'rgb(255 244 190 / 0.55)');
    shadowed(brush, GOLD, 4, 0, () => stroke(brush, box(6, 5, 88, 88, 13), '#fff3c4', 4));
  },
  spot,
  /** Dims whatever a hint's ghost is drawn over. */
  shadedSpot: (brush) => {
    fill(brush, oval(50, 50, 43), 'rgb(12 10 16 / 0.86)');
    spot(brush);
  },
  way: outlined('M28 45H52V34L74 50L52 66V55H28Z'),
  swap: outlined('M30 20H56V12L72 24L56 36V28H30ZM70 72H44V64L28 76L44 88V80H70Z'),
  gold: star('#ffd978'),
  ember: star('#ff8a3c'),
  violet: star('#cdb0ff'),
  green: star('#9bffbd'),
} satisfies Record<string, Painter>;

export type Spark = keyof typeof SPARKS;
