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

/** The same recipe always gives the same samples. */
export function render({ peak, room = 0, voices }: Recipe): Float64Array {
  const end = Math.max(...voices.map(({ at, seconds }) => samplesIn(at) + samplesIn(seconds)));
  const samples = new Float64Array(end + (room > 0 ? samplesIn(ROOM_SECONDS) : 0));
  const random = seededRandom();
  for (const { at, seconds, gain, start } of voices) {
    const sample = start(random);
    for (let index = 0; index < samplesIn(seconds); index++)
      samples[samplesIn(at) + index] += gain * sample(index / SAMPLE_RATE);
  }
  if (room > 0) addRoom(samples, room);
  const scale = peak / samples.reduce((highest, value) => Math.max(highest, Math.abs(value)), 0);
  return samples.map(
    (value, index) => value * scale * Math.min(1, (samples.length - 1 - index) / samplesIn(FADE_SECONDS)),
  );
}

export const WAV_HEADER_BYTES = 44;

/** A mono, 16-bit WAV file. */
export function toWav(samples: Float64Array): Buffer {
  const wav = Buffer.alloc(WAV_HEADER_BYTES + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // the length of this chunk
  wav.writeUInt16LE(1, 20); // uncompressed
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(SAMPLE_RATE, 24);
  wav.writeUInt32LE(2 * SAMPLE_RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((value, index) =>
    wav.writeInt16LE(Math.round(value * 0x7fff), WAV_HEADER_BYTES + 2 * index),
  );
  return wav;
}
