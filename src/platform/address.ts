import { Signal } from './signal';

// The page's address and the browser's Back button.
//
// A screen that is stacked on another (the map, a dialog) has no address of its own. While there is one, the
// history holds one extra "spare" entry at the same address, for Back to use up.

const SPARE = 'spare';

/** What a visit brings that its address cannot say. It reaches the one screen that opens, and a reload forgets it. */
export interface Arrival {
  /** Moves to show as a replay. `isOwn` means that playing on from them does not count as help. */
  watch?: { moves: string; isOwn: boolean };
  /** Shown once, on opening. */
  notice?: string;
  /** The id of the maze on which the menu opens. */
  select?: string;
  /** The address that was open before. The router fills it in. */
  from?: string;
}

/** The address has changed, or was asked for again. */
export const addressChanged = new Signal<{ address: string; arrival: Arrival }>();

let shown = '';
let onSpare = false;

export function currentAddress(): string {
  return location.hash || '#/';
}

/** Changes the address without opening anything. */
export function rewriteAddress(address: string): void {
  shown = address;
  history.replaceState(history.state, '', address);
}

export function navigate(
  address: string,
  { replace = false, ...arrival }: Arrival & { replace?: boolean } = {},
): void {
  if (replace || onSpare || address === shown) history.replaceState(null, '', address);
  else history.pushState(null, '', address);
  onSpare = false;
  shown = address;
  addressChanged.emit({ address, arrival });
}

/** Makes sure that the next press of Back stays at this address. */
export function holdBack(): void {
  if (onSpare) return;
  onSpare = true;
  history.pushState(SPARE, '');
}

/** `closeTop` closes the top stacked screen, and returns false if there was none. */
export function watchAddress(closeTop: () => boolean): void {
  shown = currentAddress();
  onSpare = history.state === SPARE;
  addEventListener('popstate', () => {
    const leftSpare = onSpare;
    onSpare = history.state === SPARE;
    if (currentAddress() !== shown) {
      shown = currentAddress();
      addressChanged.emit({ address: shown, arrival: {} });
    } else if (leftSpare && !onSpare && !closeTop()) {
      history.back();
    }
  });
  addressChanged.emit({ address: shown, arrival: {} });
}

/** A link to `address` in this copy of the game. */
export function linkTo(address: string): string {
  return `${location.origin}${location.pathname}${address}`;
}
