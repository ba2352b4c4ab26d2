import type { InputTarget } from './context';
import { repeater } from './repeater';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The style sheet shows the prompts of the device that was used last. */
export function noteDevice(device: Device): void {
  const { dataset } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
}

export function currentDevice(): Device {
  return document.documentElement.dataset.device as Device;
}

/** Sends an action, and repeats it while `holder` stays down if its binding says so. */
export function press(target: InputTarget, action: string, holder: string): void {
  // Started first, so that an action which changes the screen also stops it.
  if (target.context[action].repeats) {
    repeater.start(holder, () => {
      if (target.acceptsRepeat) target.onAction(action, true);
    });
  } else {
    repeater.stop();
  }
  target.onAction(action, false);
}
