import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { newRound, play } from '../../../src/motus/round';
import { listName } from '../../../src/motus/words';

export const SEEDED = { seed: 2004, numRuns: 500 };

/** Few letters, so that repeats are the rule. */
export const letter = fc.constantFrom(...'abcd');
export const word = fc.string({ unit: letter, minLength: 6, maxLength: 6 });

export const RELAXED = { dictionaryOnly: false, timeLimit: false };
export const typed = (letters) => [...letters].map((letter) => ({ type: 'type', letter }));
export const guess = (letters) => [...typed(letters), { type: 'submit' }];

export function played(answer, commands, options = {}, dictionary = new Set()) {
  let round = newRound(answer, { ...RELAXED, ...options });
  const events = [];
  for (const command of commands) {
    const [next, event] = play(round, command, dictionary);
    round = next;
    if (event) events.push(event);
  }
  return { round, events };
}

export function buildLists() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/words/build.ts']);
}

let isBuilt = false;

export function builtList(language, length = 6) {
  if (!isBuilt) buildLists();
  isBuilt = true;
  return JSON.parse(readFileSync(`public/words/${listName(language, length)}.json`, 'utf8'));
}
