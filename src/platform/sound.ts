import { Howl, Howler } from 'howler';
import type { SoundName } from '../../sfx/recipes';
import { createMixer, type PlayOptions } from './sound-mixer';

export type { SoundName };

const FILES = import.meta.glob<string>('../../sfx/*.wav', {
  query: '?no-inline',
  import: 'default',
  eager: true,
});

/** A sound that could not start within this long would no longer belong to what caused it. */
const STALE_MS = 1000;
/** What the first screen still needs gets the connection to itself for this long. */
const FETCH_DELAY_MS = 500;
/** Except for these, which are tiny, and are what a first key makes. */
const FETCHED_AT_ONCE = ['menu', 'step'];

const howls = new Map<string, Howl>();
const mix = createMixer(Math.random);
let level = { volume: 1, muted: false };
/** The latest sound asked for before it could play. Only one waits, so that they never arrive in a heap. */
let waiting: { name: SoundName; options: PlayOptions; since: number } | null = null;

/** Browsers refuse to start audio, with a warning, until the player has pressed or touched something. */
const isAllowed = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

const isAwake = (): boolean => !Howler.usingWebAudio || Howler.ctx.state === 'running';

function playWaiting(): void {
  const howl = waiting && howls.get(waiting.name);
  if (!waiting || howl?.state() !== 'loaded' || !isAllowed() || !isAwake()) return;
  const { name, options, since } = waiting;
  waiting = null;
  const now = performance.now();
  const voice = now - since < STALE_MS ? mix(name, options, now) : null;
  if (!voice) return;
  const id = howl.play();
  howl.volume(voice.volume, id);
  howl.rate(voice.rate, id);
}

/** Audio starts suspended, and a browser may suspend it again in a background tab. */
function wake(): void {
  if (isAwake()) playWaiting();
  // If the browser says no, the next key or tap asks again.
  else if (isAllowed()) Howler.ctx.resume().then(playWaiting, () => {});
}

function applyLevel(): void {
  // Squared, so that the middle of the slider sounds like the middle.
  Howler.volume(level.volume ** 2);
  Howler.mute(level.muted);
}

function load(howl: Howl): void {
  if (howl.state() === 'unloaded') howl.load();
}

/** Fetches the sounds. Call it once the first screen is usable, so that they do not delay it. */
export function prepareSound(): void {
  if (howls.size > 0) return;
  // Howler's own unlocking happens once only, and also tries on keys that browsers do not count, such as Esc.
  Howler.autoUnlock = false;
  // Howler would suspend audio after 30 s of silence, and iOS does not always let it resume.
  Howler.autoSuspend = false;
  for (const [path, src] of Object.entries(FILES)) {
    const name = path.slice(path.lastIndexOf('/') + 1, -'.wav'.length);
    howls.set(name, new Howl({ src, preload: FETCHED_AT_ONCE.includes(name), onload: playWaiting }));
  }
  setTimeout(() => howls.forEach(load), FETCH_DELAY_MS);
  applyLevel();
  for (const gesture of ['keydown', 'pointerup', 'touchend'])
    window.addEventListener(gesture, wake, { capture: true, passive: true });
}

export function setSoundLevel({ volume, muted }: { volume: number; muted: boolean }): void {
  level = { volume, muted };
  if (howls.size > 0) applyLevel();
}

export function playSound(name: SoundName, options: PlayOptions = {}): void {
  if (level.muted || document.hidden) return;
  prepareSound();
  load(howls.get(name)!);
  waiting = { name, options, since: performance.now() };
  wake();
}
