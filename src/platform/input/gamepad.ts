import { Signal } from '../signal';
import type { InputTarget, PadButton } from './context';
import { inputBegan, noteDevice, press } from './dispatch';
import { runsOn } from './key-run';
import { PadReader } from './pad-reader';
import { repeater } from './repeater';
import { sendInTurn } from './type-ahead';

const POLL_MS = 8;

/** A pad that the game cannot use has been plugged in. */
export const unknownPadConnected = new Signal();

/** With no mapping, the numbers of a pad's buttons and axes could mean anything. */
const isMapped = (pad: Gamepad | null | undefined): pad is Gamepad => Boolean(pad) && pad!.mapping !== '';

function pressButton(target: InputTarget, button: PadButton): void {
  noteDevice('gamepad');
  if (runsOn(`pad ${button}`, target, performance.now())) return;
  inputBegan.emit();
  const action = Object.keys(target.context).find((name) => target.context[name].pad === button);
  if (action) press(target, action, `pad ${button}`);
}

/** Polls on a timer while a pad is connected, so that an idle page still draws no frames. */
export function listenToGamepads(currentTarget: () => InputTarget | undefined): void {
  const reader = new PadReader();
  let timer = 0;

  const poll = (): void => {
    const pads = [...navigator.getGamepads()].filter(isMapped);
    const { pressed, released } = reader.read(pads);
    for (const button of released) sendInTurn('release', () => repeater.release(`pad ${button}`));
    for (const button of pressed) {
      sendInTurn('press', () => {
        const target = currentTarget();
        if (target) pressButton(target, button);
      });
    }
    if (pads.length === 0) clearInterval(timer);
  };

  addEventListener('gamepadconnected', ({ gamepad }) => {
    if (gamepad && !isMapped(gamepad)) unknownPadConnected.emit();
    clearInterval(timer);
    timer = window.setInterval(poll, POLL_MS);
    poll();
  });
}
