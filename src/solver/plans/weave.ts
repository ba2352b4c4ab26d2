import type { Draft, Errand } from './draft';
import type { Workshop } from './workshop';

/**
 * Merges two plans. It pares the draft down to what the aims in `kept` need, and fits each of `others` in as
 * early as it can without spoiling that. Returns those that it found no place for.
 */
export function weave(
  { aims }: Workshop,
  draft: Draft,
  kept: readonly number[],
  others: readonly Errand[],
): readonly Errand[] {
  const holds = (): boolean => {
    if (kept.includes(aims.exit) ? aims.test.isDead(false) : aims.test.isRuined()) return draft.isWon;
    return kept.every((aim) => aims.isInHand(aim));
  };
  draft.pare(holds);
  const needed = draft.cut(0);
  let pending = others;
  needed.forEach((errand, index) => {
    pending = pending.filter((other) => {
      const length = draft.errands.length;
      if (!draft.add(other, false)) return true;
      for (const later of needed.slice(index)) draft.add(later);
      const fits = holds();
      draft.cut(fits ? length + 1 : length);
      return !fits;
    });
    draft.add(errand);
  });
  return pending;
}
