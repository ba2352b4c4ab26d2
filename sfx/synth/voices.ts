export const SAMPLE_RATE = 22050;

/** One layer of a sound. `start` makes the function that gives each sample in turn, from its time. */
export interface Voice {
  at: number;
  seconds: number;
  gain: number;
  start: (random: () => number) => (time: number) => number;
}

/** When a voice begins and how long it lasts, in seconds, and its level among the other voices. */
interface Timing {
  at?: number;
  seconds: number;
  gain?: number;
}

const SEMITONES = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
export type Note = `${keyof typeof SEMITONES}${'' | '#'}${1 | 2 | 3 | 4 | 5 | 6 | 7}`;

export function hertz(note: Note): number {
  const semitones = SEMITONES[note[0] as keyof typeof SEMITONES] + (note[1] === '#' ? 1 : 0);
  return 440 * 2 ** (semitones / 12 + Number(note.at(-1)) - 4);
}

/** How a struck thing rings: for each partial, its frequency ratio, its level and how much sooner it dies. */
// prettier-ignore
const MATERIALS = {
  wood: [[1, 1, 1], [2, 0.12, 2], [3.93, 0.22, 3.5], [9.2, 0.04, 7]],
  stone: [[1, 1, 1], [1.59, 0.6, 1.4], [2.31, 0.5, 1.9], [3.42, 0.35, 2.6], [5.1, 0.18, 3.6]],
  bell: [[1, 1, 1], [1.004, 0.25, 0.95], [2, 0.3, 1.6], [3.01, 0.1, 2.6], [5.43, 0.04, 5]],
  glass: [[1, 1, 1], [2.76, 0.1, 3], [5.4, 0.02, 6]],
};

const TURN = 2 * Math.PI;
const MALLET_SECONDS = 0.003;

/** Rises smoothly over `attack`, then dies away to nothing at `seconds`, so that neither end clicks. */
function envelope(time: number, attack: number, seconds: number): number {
  if (time < attack) return Math.sin((Math.PI / 2) * (time / attack)) ** 2;
  const gone = Math.min(1, (time - attack) / (seconds - attack));
  return Math.exp(-4 * gone) * (1 - gone * gone);
}

const sweep = (from: number, to: number, part: number): number => from * (to / from) ** part;

export function strike(material: keyof typeof MATERIALS, note: Note, timing: Timing): Voice {
  const pitch = hertz(note);
  const partials = MATERIALS[material]
    .filter(([ratio]) => ratio * pitch < SAMPLE_RATE * 0.4)
    .map(([ratio, level, haste]) => ({ ratio, level, seconds: timing.seconds / Math.max(1, haste) }));
  const sample = (time: number): number => {
    let sum = 0;
    for (const { ratio, level, seconds } of partials)
      if (time < seconds)
        sum += level * Math.sin(TURN * pitch * ratio * time) * envelope(time, MALLET_SECONDS, seconds);
    return sum;
  };
  return { at: 0, gain: 1, ...timing, start: () => sample };
}

/** The notes struck one after another, `every` seconds apart. */
export function run(material: keyof typeof MATERIALS, notes: Note[], every: number, timing: Timing): Voice[] {
  return notes.map((note, index) =>
    strike(material, note, { ...timing, at: (timing.at ?? 0) + index * every }),
  );
}

/** A pure tone that bends from one note to another. */
export function glide(from: Note, to: Note, timing: Timing & { attack?: number }): Voice {
  const { seconds, attack = MALLET_SECONDS } = timing;
  const start: Voice['start'] = () => {
    const [fromHertz, toHertz] = [hertz(from), hertz(to)];
    let phase = 0;
    return (time) => {
      phase += (TURN * sweep(fromHertz, toHertz, Math.sqrt(time / seconds))) / SAMPLE_RATE;
      return (Math.sin(phase) + 0.15 * Math.sin(2 * phase)) * envelope(time, attack, seconds);
    };
  };
  return { at: 0, gain: 1, ...timing, start };
}

/** Noise through a band that sweeps between two frequencies: air, grit or rumble. */
export function breath(fromHertz: number, toHertz: number, timing: Timing & { attack?: number }): Voice {
  const { seconds, attack = MALLET_SECONDS } = timing;
  const start: Voice['start'] = (random) => {
    let [low, band, soft] = [0, 0, 0];
    return (time) => {
      // A state-variable filter, with one more pole after it to take the hiss off.
      const tuning = 2 * Math.sin((Math.PI * sweep(fromHertz, toHertz, time / seconds)) / SAMPLE_RATE);
      low += tuning * band;
      band += tuning * (2 * random() - 1 - low - 0.7 * band);
      soft += Math.min(1, tuning) * (band - soft);
      return (soft / Math.sqrt(tuning)) * envelope(time, attack, seconds);
    };
  };
  return { at: 0, gain: 1, ...timing, start };
}
