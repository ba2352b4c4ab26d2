export const HEADING_STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;
export type Heading = keyof typeof HEADING_STEPS;

const FOCUSABLE =
  'button:enabled, a[href], input:enabled, select:enabled, textarea:enabled, summary, [tabindex="0"]';
/** How much further a control counts for lying to the side of the way that the focus is going. */
const SIDEWAYS_PENALTY = 3;

export function isHeading(action: string): action is Heading {
  return action in HEADING_STEPS;
}

function controlsIn(root: HTMLElement): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.getClientRects().length > 0,
  );
}

/** Focuses the control marked `data-autofocus`, or else the first. */
export function focusFirst(root: HTMLElement): void {
  const controls = controlsIn(root);
  (controls.find((control) => 'autofocus' in control.dataset) ?? controls[0])?.focus();
}

/** How far `to` lies from `from` in a heading, or Infinity if it does not lie that way. */
function distance(from: DOMRect, to: DOMRect, heading: Heading): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  const aside = heading === 'up' || heading === 'down' ? [gaps.left, gaps.right] : [gaps.up, gaps.down];
  return gaps[heading] < -2 ? Infinity : gaps[heading] + SIDEWAYS_PENALTY * Math.max(0, ...aside);
}

/** Moves the focus to the nearest control in a heading, or adjusts a focused slider. True if anything changed. */
export function moveFocus(root: HTMLElement, heading: Heading): boolean {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused === root || !root.contains(focused)) {
    focusFirst(root);
    return true;
  }
  if (
    focused instanceof HTMLInputElement &&
    focused.type === 'range' &&
    (heading === 'left' || heading === 'right')
  ) {
    focused.stepUp(heading === 'right' ? 1 : -1);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
    return true;
  }
  // Controls in the same scrolling list come first: one scrolled out of sight may lie beyond a bar outside it.
  const from = focused.getBoundingClientRect();
  for (const scope of [focused.closest<HTMLElement>('.scrolls') ?? root, root]) {
    const [nearest] = controlsIn(scope)
      .filter((control) => control !== focused)
      .map((control) => ({ control, distance: distance(from, control.getBoundingClientRect(), heading) }))
      .sort((a, b) => a.distance - b.distance);
    if (!nearest || nearest.distance === Infinity) continue;
    nearest.control.focus({ preventScroll: true });
    nearest.control.scrollIntoView({ block: 'nearest' });
    return true;
  }
  return false;
}
