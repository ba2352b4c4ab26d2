import { describe, expect, test } from 'vitest';
import { RECIPES } from '../../sfx/recipes';
import { render } from '../../sfx/synth/render';
import { SAMPLE_RATE } from '../../sfx/synth/voices';
import { toWav } from '../../sfx/synth/wav';
import { createMixer } from '../../src/platform/sound-mixer';

const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
const energyOf = (samples) => samples.reduce((sum, value) => sum + value * value, 0);

test('a WAV file holds its samples, after a header that describes them', () => {
  const wav = Buffer.from(toWav(Float64Array.of(0, 1, -1)));
  expect(wav.toString('latin1', 0, 16)).toBe('RIFF*\0\0\0WAVEfmt ');
  expect([wav.readUInt32LE(24), wav.readUInt32LE(40)]).toEqual([SAMPLE_RATE, 6]);
  expect([44, 46, 48].map((at) => wav.readInt16LE(at))).toEqual([0, 32767, -32767]);
});

describe.each(Object.entries(RECIPES))('%s', (_, recipe) => {
  test('is audible, leaves headroom, does not click and is not shrill', () => {
    const samples = render(recipe);
    expect(peakOf(samples)).toBeGreaterThan(0.05);
    expect(peakOf(samples)).toBeLessThan(0.51);
    expect(peakOf([...samples.slice(0, 2), ...samples.slice(-2)])).toBeLessThan(0.002);
    // A signal's slope, against its size, gives its root-mean-square frequency.
    const slope = samples.slice(1).map((value, index) => value - samples[index]);
    expect((Math.sqrt(energyOf(slope) / energyOf(samples)) * SAMPLE_RATE) / (2 * Math.PI)).toBeLessThan(2000);
  });
});

describe('the mixer', () => {
  function peakOfLandings(count, everyMs) {
    const [mix, landing] = [createMixer(() => 0.5), render(RECIPES.landing)];
    const output = new Float64Array(SAMPLE_RATE * 10);
    for (let index = 0; index < count; index++) {
      const volume = mix('landing', {}, index * everyMs)?.volume ?? 0;
      const start = Math.round((index * everyMs * SAMPLE_RATE) / 1000);
      landing.forEach((value, offset) => (output[start + offset] += value * volume));
    }
    return peakOf(output);
  }

  test.each([0, 5, 16, 50, 100])('fifty landings %i ms apart are no louder than three', (everyMs) => {
    expect(peakOfLandings(50, everyMs)).toBeLessThanOrEqual(peakOfLandings(3, everyMs) * 1.01);
  });

  test('varies a step more than a note, and lets different sounds play together', () => {
    const mix = createMixer(() => 1);
    expect(mix('step', {}, 0).rate).toBeCloseTo(1.04, 3);
    expect(mix('word', { rate: 2 }, 0).rate).toBeCloseTo(2.008, 3);
  });
});
