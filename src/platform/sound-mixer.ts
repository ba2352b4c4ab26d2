export interface PlayOptions {
  /** Speed and pitch: 2 is an octave up. */
  rate?: number;
  /** From 0 to 1. */
  volume?: number;
}

/** Copies of a sound closer than this are heard as one, only louder. */
const MERGE_MS = 45;
/** A copy this soon after the last is played more softly, since the last is still ringing. */
const CROWDED_MS = 200;
const CROWDED_VOLUME = 0.6;

/** Knocks and scrapes can stray far in pitch. Notes have to stay in tune with each other. */
const KNOCKS = new Set(['step', 'refusal', 'push', 'slide', 'landing', 'field', 'blast']);
const KNOCK_DETUNE = 0.04;
const NOTE_DETUNE = 0.004;
const VOLUME_SPREAD = 0.1;

type Mixer = (name: string, options: PlayOptions, nowMs: number) => Required<PlayOptions> | null;

/** Decides how each sound is played, or that it is not: a crowd is no louder than a few, and no two are alike. */
export function createMixer(random: () => number): Mixer {
  const lastPlayed = new Map<string, number>();
  return (name, { rate = 1, volume = 1 }, nowMs) => {
    const gap = nowMs - (lastPlayed.get(name) ?? -Infinity);
    if (gap < MERGE_MS) return null;
    lastPlayed.set(name, nowMs);
    const room = CROWDED_VOLUME + (1 - CROWDED_VOLUME) * Math.min(1, gap / CROWDED_MS);
    const detune = KNOCKS.has(name) ? KNOCK_DETUNE : NOTE_DETUNE;
    return {
      rate: rate * (1 + detune * (2 * random() - 1)),
      volume: Math.min(1, volume) * room * (1 - VOLUME_SPREAD * random()),
    };
  };
}
