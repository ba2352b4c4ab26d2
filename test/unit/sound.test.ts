import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RECIPES } from '../../sfx/recipes';
import { render, WAV_HEADER_BYTES } from '../../sfx/synth/render';
import { SAMPLE_RATE } from '../../sfx/synth/voices';
import { createMixer } from '../../src/platform/sound-mixer';

const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
const energyOf = (samples) => samples.reduce((sum, value) => sum + value * value, 0);

function committed(name) {
  const data = readFileSync(`sfx/${name}.wav`).subarray(WAV_HEADER_BYTES);
  return Float64Array.from({ length: data.length / 2 }, (_, index) => data.readInt16LE(2 * index) / 0x7fff);
}

test('every sound file has a recipe', () => {
  const files = readdirSync('sfx').filter((file) => file.endsWith('.wav'));
  expect(files.map((file) => file.replace('.wav', '')).sort()).toEqual(Object.keys(RECIPES).sort());
});

describe.each(Object.entries(RECIPES))('%s', (name, recipe) => {
  test('is what its recipe makes', () => {
    const [file, made] = [committed(name), render(recipe)];
    expect(file.length).toBe(made.length);
    expect(peakOf(file.map((value, index) => value - made[index]))).toBeLessThan(1 / 0x7fff);
  });

  test('is audible, leaves headroom, does not click and is not shrill', () => {
    const samples = committed(name);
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
    const [mix, landing] = [createMixer(() => 0.5), committed('landing')];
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
