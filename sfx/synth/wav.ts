import { SAMPLE_RATE } from './voices';

const HEADER_BYTES = 44;

/** A mono, 16-bit WAV file. */
export function toWav(samples: Float64Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const wav = new DataView(bytes.buffer);
  const write = (at: number, text: string): void => bytes.set(new TextEncoder().encode(text), at);
  write(0, 'RIFF');
  wav.setUint32(4, bytes.length - 8, true);
  write(8, 'WAVEfmt ');
  wav.setUint32(16, 16, true); // the length of this chunk
  wav.setUint16(20, 1, true); // uncompressed
  wav.setUint16(22, 1, true); // channels
  wav.setUint32(24, SAMPLE_RATE, true);
  wav.setUint32(28, 2 * SAMPLE_RATE, true); // bytes a second
  wav.setUint16(32, 2, true); // bytes a sample
  wav.setUint16(34, 16, true); // bits a sample
  write(36, 'data');
  wav.setUint32(40, 2 * samples.length, true);
  for (let index = 0; index < samples.length; index++)
    wav.setInt16(HEADER_BYTES + 2 * index, Math.round(samples[index] * 0x7fff), true);
  return bytes;
}
