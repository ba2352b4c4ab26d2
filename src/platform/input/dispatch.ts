import { Signal } from '../signal';
import type { InputTarget } from './context';
import { startKeyRun } from './key-run';
import { repeater } from './repeater';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The player has pressed a key, a button or the screen, and it has not been acted on yet. */
export const inputBegan = new Signal();

/** The style sheet shows the prompts of the device that was used last. */
export function noteDevice(device: Device): void {
  const { dataset } = document.documentElement;
  if (dataset.device !== device) dataset.device = device;
}

export function currentDevice(): Device {
  return document.documentElement.dataset.device as Device;
}

/** The key or button whose press is being handled. */
let pressing: string | null = null;

/** Sends an action, and repeats it while `holder` stays down if its binding says so. */
export function press(target: InputTarget, action: string, holder: string): void {
  // Started first, so that an action which changes the screen also stops it.
  if (target.context[action].repeats) {
    startKeyRun(holder, target);
    repeater.start(holder, () => {
      if (target.acceptsRepeat) target.onAction(action, true);
    });
  } else {
    repeater.stop();
  }
  pressing = holder;
  target.onAction(action, false);
  pressing = null;
}

/** Passes an action on to another screen on purpose, so that the key which is down goes on repeating there. */
export function handOver(target: InputTarget, action: string): void {
  if (pressing) press(target, action, pressing);
  else target.onAction(action, false);
}
