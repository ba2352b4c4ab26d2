import { loadMessages, pageLanguage } from '../messages/translate';

let started: Promise<void> | undefined;
let isStarting = false;

export function isPhaserStarting(): boolean {
  return isStarting;
}

/** Fetches Phaser and gives the stage its canvas, once. */
function startPhaser(): Promise<void> {
  isStarting ||= !started;
  return (started ??= import('./game')
    .then(({ startGame }) => startGame())
    .finally(() => (isStarting = false)));
}

/** Every part of the game that is left out of the first download comes through this, with its messages and Phaser. */
export async function loadPart<T>(part: Promise<T>): Promise<T> {
  return (await Promise.all([part, loadMessages('rest', pageLanguage()), startPhaser()]))[0];
}
