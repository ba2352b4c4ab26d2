import { pick } from '../random';
import { cellOfDeed, shieldOfDeed } from './deeds';
import type { Draft, Errand } from './draft';
import type { Lead } from './leads';
import { RADII } from './quest';
import type { Workshop } from './workshop';

// The ways to start a repair. Each plays a part of an earlier plan into an empty draft.

export interface Opening {
  (shop: Workshop, draft: Draft, errands: readonly Errand[], near: readonly number[]): void;
}

/** The places in a plan of the errands nearest to the centre of `distances`. */
export function errandsNear(
  { random }: Workshop,
  errands: readonly Errand[],
  distances: Int32Array,
): number[] {
  const gaps = errands.map(({ cells }) =>
    cells.reduce((least, cell) => Math.min(least, distances[cell]), Infinity),
  );
  const widest = Math.min(...gaps) + pick(random, RADII) - RADII[0];
  return errands.flatMap((_, index) => (gaps[index] <= widest ? [index] : []));
}

function playUpTo(draft: Draft, errands: readonly Errand[], end: number): void {
  for (const errand of errands.slice(0, end)) draft.add(errand);
}

const anywhere = ({ random }: Workshop, errands: readonly Errand[]): number =>
  Math.floor(random() * errands.length);

export const OPENINGS = {
  atTheEnd: (_, draft, errands) => playUpTo(draft, errands, errands.length),
  beforeFirstVisit: (_, draft, errands, near) => playUpTo(draft, errands, near[0]),
  beforeSomeVisit: ({ random }, draft, errands, near) => playUpTo(draft, errands, pick(random, near)),
  anywhere: (shop, draft, errands) => playUpTo(draft, errands, anywhere(shop, errands)),

  withoutVisits(shop, draft, errands, near) {
    const end = shop.random() < 0.6 ? errands.length : Math.max(anywhere(shop, errands), near[0]);
    errands.slice(0, end).forEach((errand, index) => near.includes(index) || draft.add(errand, false));
  },

  /** With only what it takes to get there, in case something that is needed was spent far away. */
  untouched(shop, draft, errands, near) {
    const { random } = shop;
    const anchor = random() < 0.7 ? pick(random, near) : anywhere(shop, errands);
    const anchors = random() < 0.5 ? [anchor] : [anchor, anywhere(shop, errands)];
    playUpTo(draft, errands, Math.max(...anchors) + 1);
    draft.keepOnlyFor(anchors);
    if (random() < 0.6) draft.cut(Math.max(draft.errands.length - 1, 0));
  },
} satisfies Record<string, Opening>;

/** Plays the way to a lead's fact, without the detours that the search made. */
export function followLead(shop: Workshop, draft: Draft, { errands, deeds, entity, position }: Lead): void {
  const { world, choices, random } = shop;
  playUpTo(draft, errands, errands.length);
  draft.extend(deeds, () => {
    const isShield = world.Shield.number[entity] !== 0;
    if (!isShield && world.Position.cell[entity] !== position) return -Infinity;
    choices.survey();
    return isShield && !choices.canWalkTo(position) ? -Infinity : choices.room;
  });
  if (random() < 0.5) draft.keepOnlyFor([draft.errands.length - 1]);
}

/** Somewhere that a plan may have gone wrong unnoticed: often where a shield ended up, trapped or dead. */
export function suspectCell({ random }: Workshop, errands: readonly Errand[]): number {
  const deeds = errands.flatMap((errand) => errand.deeds);
  const shield = pick(random, [0, 1, 2]);
  return cellOfDeed(deeds.findLast((deed) => shieldOfDeed(deed) === shield) ?? pick(random, deeds));
}
