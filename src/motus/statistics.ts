import { type Outcome, TRIES } from './turns';

/** One finished round. Keeping each, rather than totals, lets two records merge without counting twice. */
export interface Result {
  id: string;
  /** When it ended, in milliseconds, which orders the streaks. */
  at: number;
  outcome: Outcome;
  tries: number;
}

export interface Statistics extends Record<Outcome, number> {
  streak: number;
  bestStreak: number;
  /** Rounds won in one try, two tries, and so on. */
  winsByTries: number[];
}

/** In order of time. Of two results for one round, the earlier stands. */
export function mergeResults(ours: readonly Result[], theirs: readonly Result[]): Result[] {
  const byId = new Map<string, Result>();
  for (const result of [...ours, ...theirs].sort((first, second) => first.at - second.at)) {
    if (!byId.has(result.id)) byId.set(result.id, result);
  }
  return [...byId.values()];
}

export function summarise(results: readonly Result[]): Statistics {
  const winsByTries = new Array<number>(TRIES).fill(0);
  const totals = { won: 0, lost: 0, surrendered: 0, streak: 0, bestStreak: 0, winsByTries };
  for (const { outcome, tries } of results) {
    totals[outcome]++;
    totals.streak = outcome === 'won' ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    if (outcome === 'won') winsByTries[tries - 1]++;
  }
  return totals;
}
