// Keys and gamepad buttons pressed while a screen is on its way belong to that screen, not to the one being left.

/** On a stalled connection the keyboard must come back, and the player no longer expects the keys to act. */
const LONGEST_WAIT_MS = 10_000;

const awaited = new Set<Promise<unknown>>();
let waiting: { isRelease: boolean; send: () => void }[] = [];

function intercept(event: KeyboardEvent): void {
  event.stopImmediatePropagation();
  // The browser's own shortcuts and function keys go on working.
  if (!event.ctrlKey && !event.metaKey && !event.altKey && !/^F\d/.test(event.key)) event.preventDefault();
  const send = (): void =>
    void (document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent(event.type, event));
  if (!event.repeat) waiting.push({ isRelease: event.type === 'keyup', send });
}

/** Sends a gamepad's press or release now, or in its turn among the keys if they are being held. */
export function sendInTurn(kind: 'press' | 'release', send: () => void): void {
  if (!isHoldingKeys()) return send();
  // An earlier press may ask for another screen, and then this one waits again.
  waiting.push({ isRelease: kind === 'release', send: () => sendInTurn(kind, send) });
}

export function isHoldingKeys(): boolean {
  return awaited.size > 0;
}

/** Holds keys back until `arrival` has settled, and then presses them again in order. */
export function holdKeysUntil(arrival: Promise<unknown>): void {
  awaited.add(arrival);
  addEventListener('keydown', intercept, true);
  addEventListener('keyup', intercept, true);
  const release = (): void => {
    clearTimeout(deadline);
    if (!awaited.delete(arrival) || awaited.size > 0) return;
    removeEventListener('keydown', intercept, true);
    removeEventListener('keyup', intercept, true);
    for (const { send } of waiting.splice(0)) send();
  };
  const deadline = setTimeout(() => {
    waiting = waiting.filter(({ isRelease }) => isRelease);
    release();
  }, LONGEST_WAIT_MS);
  arrival.then(release, release);
}
