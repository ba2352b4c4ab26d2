import { writeFileSync } from 'node:fs';
import { RECIPES } from './recipes';
import { render } from './synth/render';
import { toWav } from './synth/wav';

// The game makes its sounds itself. These files are for listening to a recipe while working on it.

for (const [name, recipe] of Object.entries(RECIPES))
  writeFileSync(new URL(`${name}.wav`, import.meta.url), toWav(render(recipe)));
console.log(`Made ${Object.keys(RECIPES).length} sounds in sfx/.`);
