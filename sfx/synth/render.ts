import { SAMPLE_RATE, type Voice } from './voices';

export interface Recipe {
  /** The finished sound's highest sample, out of 1. Keep it at 0.5 or less, so that sounds can overlap. */
  peak: number;
  /** How much of a small stone room is heard, from 0 to 1. */
  room?: number;
  voices: Voice[];
}

const ECHO_SECONDS = [0.0297, 0.0371, 0.0411, 0.0533];
const ROOM_SECONDS = 0.16;
const FADE_SECONDS = 0.02;

const samplesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

function seededRandom(): () => number {
  let state = 1987;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

function addRoom(samples: Float64Array, amount: number): void {
  const dry = samples.slice();
  for (const delay of ECHO_SECONDS.map(samplesIn)) {
    const echo = new Float64Array(dry.length);
    let dulled = 0;
    for (let index = delay; index < dry.length; index++) {
      dulled += 0.5 * (dry[index - delay] + echo[index - delay] - dulled);
      echo[index] = 0.55 * dulled;
      samples[index] += (amount * echo[index]) / 2;
    }
  }
}

/** In samples. */
export function lengthOf({ room = 0, voices }: Recipe): number {
  const end = Math.max(...voices.map(({ at, seconds }) => samplesIn(at) + samplesIn(seconds)));
  return end + (room > 0 ? samplesIn(ROOM_SECONDS) : 0);
}

/** The same recipe always gives the same samples. */
export function render(recipe: Recipe): Float64Array {
  const { peak, room = 0, voices } = recipe;
  const samples = new Float64Array(lengthOf(recipe));
  const random = seededRandom();
  for (const { at, seconds, gain, start } of voices) {
    const sample = start(random);
    const [first, length] = [samplesIn(at), samplesIn(seconds)];
    for (let index = 0; index < length; index++) samples[first + index] += gain * sample(index / SAMPLE_RATE);
  }
  if (room > 0) addRoom(samples, room);
  let highest = 0;
  for (const value of samples) highest = Math.max(highest, Math.abs(value));
  const fade = samplesIn(FADE_SECONDS);
  for (let index = 0; index < samples.length; index++)
    samples[index] *= (peak / highest) * Math.min(1, (samples.length - 1 - index) / fade);
  return samples;
}
