import type { Howl } from 'howler';
import type { SoundName } from '../../sfx/recipes';
import { createMixer, type PlayOptions } from './sound-mixer';
import type { MadeSound } from './sound-worker';

export type { SoundName };

/** A sound that could not start within this long would no longer belong to what caused it. */
const STALE_MS = 1000;

/** Null until the library has arrived. */
let howler: HowlerGlobal | null = null;
let isPrepared = false;
const howls = new Map<string, Howl>();
const mix = createMixer(Math.random);
let level = { volume: 1, muted: false };
/** The latest sound asked for before it could play. Only one waits, so that they never arrive in a heap. */
let waiting: { name: SoundName; options: PlayOptions; since: number } | null = null;

/** Browsers refuse to start audio, with a warning, until the player has pressed or touched something. */
const isAllowed = (): boolean => navigator.userActivation?.hasBeenActive ?? true;

const isAwake = (): boolean => !howler?.usingWebAudio || howler.ctx.state === 'running';

/**
 * Howler's setters would alter the copies that are still ringing, or else redo this one's timer and audio parameters
 * once it has begun. So this sets the defaults that a new copy starts from, which Howler does not publish.
 */
function start(howl: Howl, { volume, rate }: Required<PlayOptions>): void {
  Object.assign(howl, { _volume: volume, _rate: rate });
  // The second argument spares a timer for the "play" event, which nothing listens to.
  (howl.play as (sprite: undefined, isInternal: boolean) => number)(undefined, true);
}

function playWaiting(): void {
  const howl = waiting && howls.get(waiting.name);
  if (!waiting || howl?.state() !== 'loaded' || !isAllowed() || !isAwake()) return;
  const { name, options, since } = waiting;
  waiting = null;
  const now = performance.now();
  const voice = now - since < STALE_MS ? mix(name, options, now) : null;
  if (voice) start(howl, voice);
}

/** Audio starts suspended, and a browser may suspend it again in a background tab. */
function wake(): void {
  if (isAwake()) playWaiting();
  // If the browser says no, the next key or tap asks again.
  else if (isAllowed()) howler!.ctx.resume().then(playWaiting, () => {});
}

function applyLevel(): void {
  // Squared, so that the middle of the slider sounds like the middle.
  howler?.volume(level.volume ** 2);
  howler?.mute(level.muted);
}

async function loadHowler(): Promise<typeof Howl> {
  const { Howl, Howler } = await import('howler');
  howler = Howler;
  // Howler's own unlocking happens once only, and also tries on keys that browsers do not count, such as Esc.
  Howler.autoUnlock = false;
  // Howler would suspend audio after 30 s of silence, and iOS does not always let it resume.
  Howler.autoSuspend = false;
  applyLevel();
  for (const gesture of ['keydown', 'pointerup', 'touchend'])
    window.addEventListener(gesture, wake, { capture: true, passive: true });
  wake();
  return Howl;
}

/** Fetches Howler and makes the sounds. Call it once the first screen is usable, so that they do not delay it. */
export function prepareSound(): void {
  if (isPrepared) return;
  isPrepared = true;
  // If the connection has gone, the game goes on in silence.
  const loading = loadHowler().catch(() => null);
  const worker = new Worker(new URL('./sound-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = async ({ data: { name, src } }: MessageEvent<MadeSound>) => {
    const Sound = await loading;
    if (Sound) howls.set(name, new Sound({ src, onload: playWaiting }));
  };
}

export function setSoundLevel({ volume, muted }: { volume: number; muted: boolean }): void {
  level = { volume, muted };
  applyLevel();
}

export function playSound(name: SoundName, options: PlayOptions = {}): void {
  if (level.muted || document.hidden) return;
  prepareSound();
  waiting = { name, options, since: performance.now() };
  wake();
}
