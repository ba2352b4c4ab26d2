import { activeShield } from '../../maze/status';
import { pick } from '../random';
import { Draft, type Errand } from './draft';
import { Explorer } from './explorer';
import { followLead, lastErrands, openNear, suspectCell } from './openings';
import { Pool } from './pool';
import { distancesFrom, EVERYWHERE, RADII, randomTemper, type Quest } from './quest';
import { weave } from './weave';
import type { Workshop } from './workshop';

const GATHERING_PATIENCE = 100;
const AIMS_A_GATHERING = 4;
const PATIENCE = 250;
const TARGET_WEIGHT = 3;

/**
 * Finds some way to win, however long. Again and again it takes its best attempt, picks an aim that is missing,
 * takes part of the plan back, searches from there, and replays whatever of the rest still works.
 */
export class Planner {
  /** The most masks or words that an attempt has had. */
  mostMet = 0;
  private readonly pool: Pool;
  private turns = 0;

  constructor(private readonly shop: Workshop) {
    this.pool = new Pool(shop.aims.cells.length);
  }

  /**
   * Works until it has a plan that wins. It gives up only when every aim has long been met by some attempt, but
   * never all by one: they then tend to share a fault, and a fresh start is quicker than finding it.
   */
  *run(turnsToReconcile: number): Generator<void, number[] | null> {
    let turnsToDiscover = 0;
    let draft = new Draft(this.shop);
    yield* this.complete(draft, []);
    while (!draft.isWon) {
      if (this.pool.wasEverInHand.includes(false)) turnsToDiscover = this.turns;
      if (this.turns > 2 * turnsToDiscover + turnsToReconcile) return null;
      yield;
      this.turns++;
      draft = new Draft(this.shop);
      yield* this.repair(draft);
    }
    return draft.errands.flatMap((errand) => errand.deeds);
  }

  private *repair(draft: Draft): Generator<void> {
    const { shop, pool } = this;
    const { aims, random, world } = shop;
    const { errands: all, inHand } = pool.best();
    const spared = lastErrands(shop, all);
    const errands = all.filter((errand) => !spared.includes(errand));
    const missing = aims.where((aim) => !inHand[aim]);
    const target = pick(random, missing);
    const isUnheardOf = !pool.wasEverInHand[target];
    pool.weights[target]++;

    if (!isUnheardOf && random() < 0.12) {
      for (const errand of pool.best(target).errands) draft.add(errand);
      return yield* this.complete(draft, weave(shop, draft, [target], random() < 0.5 ? errands : all));
    }

    const isAstray = errands.length > 0 && random() < (isUnheardOf ? 0.05 : 0.25);
    let distances = distancesFrom(world, [isAstray ? suspectCell(shop, errands) : aims.cells[target]]);
    const lead = !isAstray && random() < (isUnheardOf ? 0.55 : 0.15) ? shop.leads.draw(distances) : undefined;
    if (lead) followLead(shop, draft, lead);
    else if (errands.length > 0) openNear(shop, draft, errands, distances);
    if (lead) distances = distancesFrom(world, [lead.cell, aims.cells[target]]);
    if (aims.test.isDead()) return;

    const radius = pick(random, RADII);
    // Aims that are easy to meet would only distract from one that has never been met.
    const isSingleMinded = isUnheardOf && !isAstray && random() < 0.7;
    const isWanted = aims.cells.map((cell, aim) => {
      if (aim === target || aim === aims.exit) return aim === target && !isAstray;
      return (
        !pool.wasEverInHand[aim] || (!isSingleMinded && distances[cell] <= radius * (inHand[aim] ? 1 : 3))
      );
    });
    const hasFound = yield* this.search(draft, {
      ...this.questAround(distances, isAstray ? null : target),
      isWanted,
      radius: pick(random, [radius, radius, 2 * radius, EVERYWHERE]),
      patience: this.drawPatience(),
    });
    if (!hasFound || draft.isWon || aims.test.isDead(false)) return;
    const gained = missing.filter((aim) => aims.isInHand(aim));
    if (!isAstray && gained.length === 0 && random() > 0.2) return;
    if (gained.length > 0 && random() < 0.3)
      return yield* this.complete(draft, weave(shop, draft, gained, errands));
    const rest = new Set([...errands, ...spared, ...pool.best(pick(random, missing)).errands]);
    for (const errand of draft.errands) rest.delete(errand);
    yield* this.complete(draft, [...rest]);
  }

  /** Mostly short searches, with about as much time in all for each longer length. */
  private drawPatience(): number {
    let factor = 1;
    while (factor * 8 < this.turns && this.shop.random() < 0.5) factor *= 2;
    return PATIENCE * factor;
  }

  /** Replays the errands that still work, gathers whatever else is easy, and adds the attempt to the pool. */
  private *complete(draft: Draft, errands: readonly Errand[]): Generator<void> {
    const { world, aims, choices } = this.shop;
    let pending = errands;
    let hasFound = true;
    while (hasFound && !draft.isWon) {
      pending = pending.filter((errand) => !draft.add(errand, false));
      yield;
      const quest = this.questAround(distancesFrom(world, [world.Position.cell[activeShield(world)]]), null);
      hasFound = yield* this.search(draft, {
        ...quest,
        enough: AIMS_A_GATHERING,
        temper: { ...quest.temper, followsHabits: true, perMissingGain: 32, perCellFromCentre: 0 },
      });
    }
    if (draft.isWon) return;
    // A plan that is known to be doomed is cut back to its last errand that leaves hope.
    while (aims.test.isDead() && draft.errands.length > 0) draft.cut(draft.errands.length - 1);
    choices.survey();
    const inHand = aims.cells.map((_, aim) => aims.isInHand(aim));
    this.mostMet = Math.max(this.mostMet, aims.where((aim) => aims.isMet(aim)).length);
    this.pool.add({ errands: draft.errands, inHand, room: choices.room });
  }

  private questAround(distances: Int32Array, target: number | null): Quest {
    const { aims, random } = this.shop;
    return {
      weights: this.pool.weights.map(
        (weight, aim) => (1 + Math.log2(weight) / 2) * (aim === target ? TARGET_WEIGHT : 1),
      ),
      isWanted: aims.cells.map((_, aim) => aim !== aims.exit),
      target,
      enough: Infinity,
      distances,
      radius: EVERYWHERE,
      patience: GATHERING_PATIENCE,
      temper: randomTemper(random),
    };
  }

  /** Adds what a quest finds to the draft. False if it meets no aim and does not reach the exit. */
  private *search(draft: Draft, quest: Quest): Generator<void, boolean> {
    const { shop } = this;
    const countMet = (): number => shop.aims.where((aim) => shop.aims.isMet(aim)).length;
    const metBefore = countMet();
    const found = yield* new Explorer(shop, quest, [...draft.errands]).run();
    if (found === null) return false;
    const score = (): number => {
      shop.choices.survey();
      return shop.appraise(quest);
    };
    shop.learn(draft.extend([...draft.takeBackPreparations(), ...found], score));
    return countMet() > metBefore || quest.isWanted[shop.aims.exit];
  }
}
