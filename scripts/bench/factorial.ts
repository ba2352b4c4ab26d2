// A factorial trial changes several things at random in each run, so that every run tells something of all of them.

export interface Observation {
  /** Runs of one block, such as a maze, are compared only with each other. */
  block: number;
  /** The factors that were changed. */
  factors: readonly string[];
  value: number;
}

export interface Effect {
  /** What changing the factor adds to the value. */
  size: number;
  /** Half the width of its 95% confidence interval. */
  margin: number;
}

const ROUNDS = 50;

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Least squares by backfitting. A factor that was changed in every run, or in none, is left out. */
export function effectsOf(observations: readonly Observation[]): Map<string, Effect> {
  const runs = observations.map((run) => ({ ...run, residual: run.value }));
  const blocks = [...new Set(runs.map(({ block }) => block))].map((block) =>
    runs.filter((run) => run.block === block),
  );
  const factors = [...new Set(runs.flatMap((run) => run.factors))]
    .map((name) => ({
      name,
      size: 0,
      changed: runs.filter((run) => run.factors.includes(name)),
      unchanged: runs.filter((run) => !run.factors.includes(name)),
    }))
    .filter(({ unchanged }) => unchanged.length > 0);
  const level = (some: typeof runs): number => mean(some.map(({ residual }) => residual));
  const lower = (some: typeof runs, by: number): void => some.forEach((run) => (run.residual -= by));

  for (let round = 0; round < ROUNDS; round++) {
    for (const factor of factors) {
      for (const block of blocks) lower(block, level(block));
      const more = level(factor.changed) - level(factor.unchanged);
      factor.size += more;
      lower(factor.changed, more);
    }
  }
  const freedom = Math.max(runs.length - blocks.length - factors.length, 1);
  const variance = (mean(runs.map(({ residual }) => residual ** 2)) * runs.length) / freedom;
  return new Map(
    factors.map(({ name, size, changed, unchanged }) => [
      name,
      { size, margin: 1.96 * Math.sqrt(variance * (1 / changed.length + 1 / unchanged.length)) },
    ]),
  );
}
