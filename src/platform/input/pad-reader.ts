import { PAD_BUTTONS, type PadButton } from './context';

/** A stick counts as pressed past the first tilt and until it is back under the second, so that it cannot flutter. */
const PRESS_TILT = 0.6;
const RELEASE_TILT = 0.4;

type Pad = Pick<Gamepad, 'index' | 'axes'> & { buttons: readonly { pressed: boolean }[] };

function stickButton([x, y]: readonly number[], held: ReadonlySet<PadButton>): PadButton | null {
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

/** Turns successive states of the pads into presses and releases. The left stick counts as the D-pad. */
export class PadReader {
  private held = new Set<PadButton>();
  /** By pad: which of its stick's axes have been seen in the middle. A pedal or a virtual pad rests at full tilt. */
  private centred = new Map<number, boolean[]>();

  read(pads: readonly Pad[]): { pressed: PadButton[]; released: PadButton[] } {
    const before = this.held;
    this.held = new Set();
    this.centred = new Map(pads.map((pad) => [pad.index, this.centredAxes(pad)]));
    for (const pad of pads) {
      for (const [index, button] of PAD_BUTTONS.entries())
        if (pad.buttons[index]?.pressed) this.held.add(button);
      const tilts = this.centred.get(pad.index)!.map((isCentred, axis) => (isCentred ? pad.axes[axis] : 0));
      const stick = stickButton(tilts, before);
      if (stick) this.held.add(stick);
    }
    return {
      pressed: [...this.held].filter((button) => !before.has(button)),
      released: [...before].filter((button) => !this.held.has(button)),
    };
  }

  private centredAxes({ index, axes }: Pad): boolean[] {
    return [0, 1].map((axis) => this.centred.get(index)?.[axis] || Math.abs(axes[axis]) < RELEASE_TILT);
  }
}
