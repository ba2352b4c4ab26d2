import { addressAt, HistoryTrail, SPARE, type Trail } from './history-trail';
import { Signal } from './signal';

// The page's address and the browser's Back button.
//
// A screen that is stacked on another (the map, a dialog) has no address of its own. While there is one, the
// history holds one extra "spare" entry at the same address, for Back to use up.

const MENU = '#/';

/** What a visit brings that its address cannot say. It reaches the one screen that opens, and a reload forgets it. */
export interface Arrival {
  /** Moves to show as a replay. `isOwn` means that playing on from them does not count as help. */
  watch?: { moves: string; isOwn: boolean };
  /** Opens at the win that was on show, where a won maze would otherwise start afresh. */
  showsWin?: boolean;
  /** For a win or a loss that the player has been told of: what had become of its prompt. */
  toldOutcome?: 'open' | 'closed';
  /** Shown once, on opening. */
  notice?: string;
  /** The id of the maze on which the menu opens. */
  select?: string;
  /** The address that was open before. The router fills it in. */
  from?: string;
  /** The fingerprint of the version to play, of a maze that has been redrawn. */
  version?: string;
  /** A word for which to make a room at once. */
  build?: { word: string; language: string };
}

/** The address has changed, or was asked for again. */
export const addressChanged = new Signal<{ address: string; arrival: Arrival }>();

let trail: HistoryTrail;

const addresses = (): Trail => trail.entries.filter((entry) => entry !== SPARE);

export function currentAddress(): string {
  return addressAt(trail.entries);
}

/** Where the browser's Back button leads, or the menu if that is out of the game. */
export function previousAddress(): string {
  return addresses().at(-2) ?? MENU;
}

/** True for the moment that the browser takes to go back after `leaveTo`. */
export function isAddressChanging(): boolean {
  return trail?.isTravelling ?? false;
}

/** The addresses that remain when `address` takes the place of the current one. */
function leftFor(address: string): Trail {
  const behind = addresses().slice(0, -1);
  const place = address === MENU ? 0 : behind.lastIndexOf(address);
  return [...(place < 0 ? behind : behind.slice(0, place)), address];
}

/** Changes the address without opening anything. */
export function rewriteAddress(address: string): void {
  if (address !== currentAddress()) trail.set(leftFor(address));
}

/** Opens an address, from which the browser's Back button returns here unless `replace` is set. */
export function navigate(
  address: string,
  { replace = false, ...arrival }: Arrival & { replace?: boolean } = {},
): void {
  const isLeaving = replace || address === MENU || address === currentAddress();
  trail.set(isLeaving ? leftFor(address) : [...addresses(), address]);
  addressChanged.emit({ address, arrival });
}

/**
 * For Back and Quit. It goes back to `address` in the history, or puts it in this screen's place if the player did
 * not come from there, so that the browser's Back button never returns to a screen that was left.
 */
export function leaveTo(address = MENU): void {
  navigate(address, { replace: true });
}

/** Makes sure that the next press of Back stays at this address. */
export function holdBack(): void {
  if (trail.entries.at(-1) !== SPARE) trail.set([...addresses(), SPARE]);
}

/** `closeTop` closes the top stacked screen, and returns false if there was none. */
export function watchAddress(closeTop: () => boolean): void {
  trail = new HistoryTrail((from, to) => {
    const address = addressAt(to);
    if (address !== addressAt(from)) addressChanged.emit({ address, arrival: {} });
    else if (from.at(-1) === SPARE && to.at(-1) !== SPARE && !closeTop() && history.state) history.back();
  });
  addressChanged.emit({ address: currentAddress(), arrival: {} });
}

/** A link to `address` in this copy of the game. */
export function linkTo(address: string): string {
  return `${location.origin}${location.pathname}${address}`;
}
