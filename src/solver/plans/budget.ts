import type { Context } from './context';

const STRICTNESS = 4;

/** Keeps any one kind of search from taking more than its share of all the positions looked at. */
export class Budget {
  private readonly spent = new Map<string, number>();

  constructor(private readonly context: Context) {}

  /** An account that is overdrawn is still allowed now and then, so that there is always something to do. */
  allows(account: string, share: number): boolean {
    const { random, positions } = this.context;
    return random() < ((share * positions + 1) / (this.spent.get(account) ?? 1)) ** STRICTNESS;
  }

  charge(account: string, positions: number): void {
    this.spent.set(account, (this.spent.get(account) ?? 1) + positions);
  }
}
