import { pick } from '../random';
import { cellOfDeed, shieldOfDeed } from './deeds';
import type { Draft, Errand } from './draft';
import type { Lead } from './leads';
import { RADII } from './quest';
import type { Workshop } from './workshop';

// The ways to start a repair. Each plays a part of an earlier plan into an empty draft.

/** The places in a plan of the errands nearest to the centre of `distances`. */
function errandsNear({ random }: Workshop, errands: readonly Errand[], distances: Int32Array): number[] {
  const gaps = errands.map(({ cells }) =>
    cells.reduce((least, cell) => Math.min(least, distances[cell]), Infinity),
  );
  const widest = Math.min(...gaps) + pick(random, RADII) - RADII[0];
  return errands.flatMap((_, index) => (gaps[index] <= widest ? [index] : []));
}

function playUpTo(draft: Draft, errands: readonly Errand[], end: number): void {
  for (const errand of errands.slice(0, end)) draft.add(errand);
}

/** Plays some of a plan, mostly so as to leave the centre of `distances` as it was before the plan went there. */
export function openNear(
  shop: Workshop,
  draft: Draft,
  errands: readonly Errand[],
  distances: Int32Array,
): void {
  const { random } = shop;
  const near = errandsNear(shop, errands, distances);
  const anywhere = (): number => Math.floor(random() * errands.length);
  const kind = random();
  if (kind < 0.45) {
    playUpTo(
      draft,
      errands,
      pick(random, [near[0], near[0], pick(random, near), anywhere(), errands.length]),
    );
  } else if (kind < 0.72) {
    const end = random() < 0.6 ? errands.length : Math.max(anywhere(), near[0]);
    errands.slice(0, end).forEach((errand, index) => near.includes(index) || draft.add(errand, false));
  } else {
    // With only what it takes to get there, in case something that is needed was spent far away.
    const anchor = random() < 0.7 ? pick(random, near) : anywhere();
    const anchors = random() < 0.5 ? [anchor] : [anchor, anywhere()];
    playUpTo(draft, errands, Math.max(...anchors) + 1);
    draft.keepOnlyFor(anchors);
    if (random() < 0.6) draft.cut(Math.max(draft.errands.length - 1, 0));
  }
}

/** Plays the way to a lead's fact, without the detours that the search made. */
export function followLead(shop: Workshop, draft: Draft, { errands, deeds, entity, position }: Lead): void {
  const { world, choices, random } = shop;
  playUpTo(draft, errands, errands.length);
  // The preparations that the search started from may matter later, though this fact does not need them.
  const keepsPreparations = random() < 0.5;
  draft.extend(keepsPreparations ? deeds : [...draft.takeBackPreparations(), ...deeds], () => {
    const isShield = world.Shield.number[entity] !== 0;
    if (!isShield && world.Position.cell[entity] !== position) return -Infinity;
    choices.survey();
    return isShield && !choices.canWalkTo(position) ? -Infinity : choices.room;
  });
  if (!keepsPreparations && random() < 0.7) draft.keepOnlyFor([draft.errands.length - 1]);
}

/** Somewhere that a plan may have gone wrong unnoticed: often where a shield ended up, trapped or dead. */
export function suspectCell({ random }: Workshop, errands: readonly Errand[]): number {
  const deeds = errands.flatMap((errand) => errand.deeds);
  const shield = pick(random, [0, 1, 2]);
  return cellOfDeed(deeds.findLast((deed) => shieldOfDeed(deed) === shield) ?? pick(random, deeds));
}

/** Now and then, the last errands of a shield. They may be what traps it, so they are worth putting off. */
export function lastErrands({ random }: Workshop, errands: readonly Errand[]): Errand[] {
  return [1, 2].flatMap((shield) => {
    if (random() > 0.3) return [];
    const own = errands.filter(({ deeds }) => shieldOfDeed(deeds.at(-1)!) === shield);
    return own.slice(-pick(random, [1, 1, 2, 4]));
  });
}
