import { writeFileSync } from 'node:fs';
import { RECIPES } from './recipes';
import { render, toWav } from './synth/render';

for (const [name, recipe] of Object.entries(RECIPES))
  writeFileSync(new URL(`${name}.wav`, import.meta.url), toWav(render(recipe)));
console.log(`Made ${Object.keys(RECIPES).length} sounds in sfx/.`);
