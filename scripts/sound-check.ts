import { RECIPES } from '../sfx/recipes';
import { render } from '../sfx/synth/render';
import { SAMPLE_RATE } from '../sfx/synth/voices';
import { toWav } from '../sfx/synth/wav';

// Compares the sounds that a browser has made and decoded with their recipes, for the tests and the benchmark.

/** A page expression: true once every sound is ready to play. */
export const SOUNDS_ARE_READY = `window.Howler?._howls.filter((howl) => howl.state() === 'loaded').length === ${Object.keys(RECIPES).length}`;

/** A page expression: each sound's file, as a data URL. */
export const SOUND_FILES = 'Howler._howls.map((howl) => howl._src)';

/** A sound begins when it first reaches this share of its peak. */
const ONSET_LEVEL = 0.1;

function onsetMs(samples: ArrayLike<number>, rate: number, level: number): number {
  const sizes = Array.from(samples, Math.abs);
  const peak = sizes.reduce((highest, size) => Math.max(highest, size));
  return (1000 * sizes.findIndex((size) => size > peak * level)) / rate;
}

/** A page expression: a promise of each sound's onset in milliseconds, after the browser's own decoding. */
export const SOUND_ONSETS = `Promise.all(${SOUND_FILES}.map(async (file) => {
  const __name = (named) => named;
  const sound = await Howler.ctx.decodeAudioData(await (await fetch(file)).arrayBuffer());
  return (${onsetMs})(sound.getChannelData(0), sound.sampleRate, ${ONSET_LEVEL});
}))`;

let expected: { name: string; file: string; onset: number }[] | undefined;

/** The sound whose recipe makes exactly this file. */
export function soundOf(file: string): { name: string; onset: number } | undefined {
  expected ??= Object.entries(RECIPES).map(([name, recipe]) => {
    const samples = render(recipe);
    const file = `data:audio/wav;base64,${Buffer.from(toWav(samples)).toString('base64')}`;
    return { name, file, onset: onsetMs(samples, SAMPLE_RATE, ONSET_LEVEL) };
  });
  return expected.find((sound) => sound.file === file);
}

/** How much later than its recipe the latest sound begins, in milliseconds. */
export function addedDelayMs(files: readonly string[], onsets: readonly number[]): number {
  const delays = files.map((file, index) => {
    const sound = soundOf(file);
    if (!sound) throw new Error(`Sound ${index + 1} is not what any recipe makes.`);
    return onsets[index] - sound.onset;
  });
  return Math.max(0, ...delays);
}
