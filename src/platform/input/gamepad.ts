import { PAD_BUTTONS, type InputTarget, type PadButton } from './context';
import { inputBegan, noteDevice, press } from './dispatch';
import { runsOn } from './key-run';
import { repeater } from './repeater';

const POLL_MS = 8;
/** A stick counts as pressed past the first tilt and until it is back under the second, so that it cannot flutter. */
const PRESS_TILT = 0.6;
const RELEASE_TILT = 0.4;

function stickButton([x = 0, y = 0]: readonly number[], held: ReadonlySet<PadButton>): PadButton | null {
  const tilts: [PadButton, number][] = [
    ['Left', -x],
    ['Right', x],
    ['Up', -y],
    ['Down', y],
  ];
  const kept = tilts.find(([button, tilt]) => held.has(button) && tilt > RELEASE_TILT);
  const [strongest, tilt] = tilts.reduce((best, next) => (next[1] > best[1] ? next : best));
  return kept?.[0] ?? (tilt > PRESS_TILT ? strongest : null);
}

function pressedButtons(pads: readonly Gamepad[], held: ReadonlySet<PadButton>): Set<PadButton> {
  const pressed = new Set<PadButton>();
  for (const pad of pads) {
    for (const [index, button] of PAD_BUTTONS.entries()) if (pad.buttons[index]?.pressed) pressed.add(button);
    const stick = stickButton(pad.axes, held);
    if (stick) pressed.add(stick);
  }
  return pressed;
}

/** Polls on a timer while a pad is connected, so that an idle page still draws no frames. */
export function listenToGamepads(currentTarget: () => InputTarget | undefined): void {
  let held = new Set<PadButton>();
  let timer = 0;

  const poll = (): void => {
    const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
    const before = held;
    held = pressedButtons(pads, before);
    for (const button of before) if (!held.has(button)) repeater.release(`pad ${button}`);
    for (const button of held) {
      const target = currentTarget();
      if (before.has(button) || !target) continue;
      noteDevice('gamepad');
      if (runsOn(`pad ${button}`, target, performance.now())) continue;
      inputBegan.emit();
      const action = Object.keys(target.context).find((name) => target.context[name].pad === button);
      if (action) press(target, action, `pad ${button}`);
    }
    if (pads.length === 0) clearInterval(timer);
  };

  addEventListener('gamepadconnected', () => {
    clearInterval(timer);
    timer = window.setInterval(poll, POLL_MS);
  });
}
