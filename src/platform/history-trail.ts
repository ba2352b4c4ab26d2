// Keeps the browser's history equal to a list of entries. Going back takes the browser a moment, during which the
// list may change again, so each step compares the two afresh.

/** The game's entries in the history, from the first to the current one. Each entry stores the trail that leads to it. */
export type Trail = readonly string[];

/** Stands for an extra entry at the address before it. */
export const SPARE = 'spare';

/** A browser that has forgotten old entries ignores a request to go back to them. */
const TRAVERSAL_TIMEOUT_MS = 1500;

export function addressAt(trail: Trail): string {
  return trail.findLast((entry) => entry !== SPARE)!;
}

/** The trail of the current entry. One that the game did not make has no known past. */
function storedTrail(): Trail {
  const address = location.hash || '#/';
  const trail: unknown = history.state?.trail;
  const isTrail = Array.isArray(trail) && trail.every((entry) => typeof entry === 'string');
  return isTrail && trail.length > 0 ? trail : [address];
}

export class HistoryTrail {
  private actual = storedTrail();
  private wanted = this.actual;
  private traversal: { toLength: number; timer: number } | null = null;

  /** `onMoved` hears of moves that the game did not ask for: Back, Forward, and a typed address. */
  constructor(onMoved: (from: Trail, to: Trail) => void) {
    addEventListener('popstate', () => {
      const from = this.wanted;
      const isOurs = history.state !== null && storedTrail().length === this.traversal?.toLength;
      this.actual = storedTrail();
      this.endTraversal();
      if (isOurs) return this.reconcile();
      this.wanted = this.actual;
      onMoved(from, this.wanted);
    });
  }

  get entries(): Trail {
    return this.wanted;
  }

  get isTravelling(): boolean {
    return this.traversal !== null;
  }

  set(entries: Trail): void {
    this.wanted = entries;
    this.reconcile();
  }

  private reconcile(): void {
    if (this.traversal) return;
    const { actual, wanted } = this;
    // A frame shares its history with the page around it, so going back might move that page. It keeps to one entry.
    if (window.top !== window) return this.write('replaceState', [addressAt(wanted)]);
    const differsAt = actual.findIndex((entry, index) => entry !== wanted[index]);
    const toLength = Math.min(wanted.length, differsAt < 0 ? actual.length : differsAt + 1);
    // Written even if it is unchanged, so that the game knows the entry when it comes back to it.
    if (toLength === actual.length) this.write('replaceState', wanted.slice(0, toLength));
    else return this.goBackTo(toLength);
    while (this.actual.length < wanted.length)
      this.write('pushState', wanted.slice(0, this.actual.length + 1));
  }

  private goBackTo(toLength: number): void {
    const giveUp = (): void => {
      this.endTraversal();
      this.wanted = [addressAt(this.wanted)];
      this.write('replaceState', this.wanted);
    };
    this.traversal = { toLength, timer: window.setTimeout(giveUp, TRAVERSAL_TIMEOUT_MS) };
    history.go(toLength - this.actual.length);
  }

  private endTraversal(): void {
    clearTimeout(this.traversal?.timer);
    this.traversal = null;
  }

  private write(method: 'pushState' | 'replaceState', trail: Trail): void {
    this.actual = trail;
    try {
      history[method]({ trail }, '', addressAt(trail));
    } catch {
      // Safari refuses more than 100 changes in ten seconds. The screen still changes.
    }
  }
}
