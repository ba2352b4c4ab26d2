import { expect, test } from 'vitest';
import { effectsOf } from '../../../scripts/bench/factorial';
import { seededRandom } from '../../../src/solver/random';

const TRUTH = { helps: -1, idle: 0, hurts: 0.5 };

function trial(runs: number, noise: number) {
  const random = seededRandom(7);
  return Array.from({ length: runs }, (_, index) => {
    const factors = Object.keys(TRUTH).filter(() => random() < 0.3);
    const block = index % 4;
    const sum = factors.reduce((all, name) => all + TRUTH[name], 0);
    return { block, factors, value: 10 * block + sum + noise * (random() - 0.5) };
  });
}

test('without noise it finds each effect exactly, whatever the blocks add', () => {
  const effects = effectsOf(trial(60, 0));
  for (const [name, size] of Object.entries(TRUTH)) expect(effects.get(name).size).toBeCloseTo(size, 3);
});

test('with noise the intervals hold the truth, and narrow with more runs', () => {
  const [few, many] = [100, 1600].map((runs) => effectsOf(trial(runs, 3)));
  for (const [name, size] of Object.entries(TRUTH)) {
    expect(Math.abs(many.get(name).size - size)).toBeLessThan(many.get(name).margin);
    expect(many.get(name).margin).toBeLessThan(few.get(name).margin / 3);
  }
});

test('a factor that every run changes has no effect to report', () => {
  const runs = trial(20, 0).map((run) => ({ ...run, factors: [...run.factors, 'always'] }));
  expect(effectsOf(runs).has('always')).toBe(false);
});
