const STAGE = 5;

/** The mean of each five values in turn. Single mazes vary too much to show a campaign's curve. */
export function meansByStage(values: readonly number[]): number[] {
  return Array.from({ length: Math.ceil(values.length / STAGE) }, (_, index) => {
    const stage = values.slice(index * STAGE, (index + 1) * STAGE);
    return stage.reduce((sum, value) => sum + value, 0) / stage.length;
  });
}
