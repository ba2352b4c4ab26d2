import { RECIPES } from '../../sfx/recipes';
import { lengthOf, render } from '../../sfx/synth/render';
import { toWav } from '../../sfx/synth/wav';

// The recipes are a hundredth of the size of their recordings, and no codec adds silence to the start of a sound.

export interface MadeSound {
  name: string;
  /** A WAV file as a data URL, which Howler reads without a request. */
  src: string;
}

/** Only workers have it, so the page's types leave it out. */
declare const FileReaderSync: new () => { readAsDataURL(file: Blob): string };

// The shortest sounds are the commonest, and what a first key makes.
for (const [name, recipe] of Object.entries(RECIPES).sort(([, a], [, b]) => lengthOf(a) - lengthOf(b))) {
  const file = new Blob([toWav(render(recipe))], { type: 'audio/wav' });
  postMessage({ name, src: new FileReaderSync().readAsDataURL(file) } satisfies MadeSound);
}
close();
