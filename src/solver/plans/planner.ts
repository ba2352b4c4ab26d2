import { activeShield } from '../../maze/status';
import { pick } from '../random';
import { Draft, type Errand } from './draft';
import { Explorer } from './explorer';
import { errandsNear, followLead, OPENINGS, suspectCell } from './openings';
import { distancesFrom, EVERYWHERE, RADII, randomTemper, type Quest } from './quest';
import type { Workshop } from './workshop';

const GATHERING_PATIENCE = 100;
const AIMS_A_GATHERING = 4;
const PATIENCE = 250;
const TARGET_WEIGHT = 3;
const WEIGHT_FOR_DISCOVERY = 3;

const { atTheEnd, beforeFirstVisit, beforeSomeVisit, anywhere, withoutVisits, untouched } = OPENINGS;
const OPENING_ODDS = [
  atTheEnd,
  beforeFirstVisit,
  beforeFirstVisit,
  beforeSomeVisit,
  anywhere,
  withoutVisits,
  withoutVisits,
  withoutVisits,
  untouched,
  untouched,
  untouched,
];

/**
 * Finds some way to win, however long. It keeps one plan and repairs it: it takes part of the plan back,
 * searches there, and replays what still works. An aim weighs more each time that it has to be repaired, so
 * a plan that meets a hard aim displaces one that meets several easy ones.
 */
export class Planner {
  private errands: readonly Errand[] = [];
  private inHand: boolean[];
  private room = -Infinity;
  private readonly wasEverInHand: boolean[];
  private readonly weights: number[];
  private turns = 0;

  constructor(private readonly shop: Workshop) {
    this.inHand = shop.aims.cells.map(() => false);
    this.wasEverInHand = [...this.inHand];
    this.weights = shop.aims.cells.map(() => 1);
  }

  /** Works until it has a plan that wins. */
  *run(): Generator<void, number[]> {
    let draft = new Draft(this.shop);
    yield* this.complete(draft, []);
    while (!draft.isWon) {
      yield;
      this.turns++;
      draft = new Draft(this.shop);
      yield* this.repair(draft);
    }
    return draft.errands.flatMap((errand) => errand.deeds);
  }

  private *repair(draft: Draft): Generator<void> {
    const { shop, errands } = this;
    const { aims, random, world } = shop;
    const missing = aims.where((aim) => !this.inHand[aim]);
    const isExploring = this.wasEverInHand.includes(false);
    const lead = random() < (isExploring ? 0.4 : 0.1) ? shop.leads.draw() : undefined;
    const isAstray = !lead && errands.length > 0 && random() < (isExploring ? 0.15 : 0.3);
    const target = lead || isAstray ? null : pick(random, missing);
    const centre = lead?.cell ?? (target === null ? suspectCell(shop, errands) : aims.cells[target]);
    const distances = distancesFrom(world, centre);
    const opening = pick(random, OPENING_ODDS);
    if (lead) followLead(shop, draft, lead);
    else if (errands.length > 0) opening(shop, draft, errands, errandsNear(shop, errands, distances));
    if (target !== null) this.weights[target]++;
    if (aims.test.isDead()) return;

    const radius = pick(random, RADII);
    const isWanted = aims.cells.map((cell, aim) => {
      if (aim === aims.exit) return aim === target;
      return !this.wasEverInHand[aim] || distances[cell] <= (this.inHand[aim] ? radius : 3 * radius);
    });
    const hasFound = yield* this.search(draft, {
      ...this.questAround(distances, target),
      isWanted,
      radius: pick(random, [radius, radius, 2 * radius, EVERYWHERE]),
      patience: this.drawPatience(),
    });
    if (!hasFound || draft.isWon || aims.test.isDead(false)) return;
    const isNews = missing.some((aim) => aims.isInHand(aim));
    if (isNews || isAstray || random() < 0.2)
      yield* this.complete(
        draft,
        errands.filter((errand) => !draft.errands.includes(errand)),
      );
  }

  /** Mostly short searches, with about as much time in all for each longer length. */
  private drawPatience(): number {
    let factor = 1;
    while (factor * 4 < this.turns && this.shop.random() < 0.5) factor *= 2;
    return PATIENCE * factor;
  }

  /** Replays the errands that still work, gathers whatever else is easy, and keeps the plan if it is no worse. */
  private *complete(draft: Draft, errands: readonly Errand[]): Generator<void> {
    const { world } = this.shop;
    let pending = errands;
    let hasFound = true;
    while (hasFound && !draft.isWon) {
      pending = pending.filter((errand) => !draft.add(errand, false));
      const quest = this.questAround(distancesFrom(world, world.Position.cell[activeShield(world)]), null);
      hasFound = yield* this.search(draft, {
        ...quest,
        enough: AIMS_A_GATHERING,
        temper: { ...quest.temper, followsHabits: true, perMissingGain: 32, perCellFromCentre: 0 },
      });
    }
    if (!draft.isWon) this.weigh(draft);
  }

  private weigh(draft: Draft): void {
    const { aims, choices } = this.shop;
    // A plan that is known to be doomed is cut back to its last errand that leaves hope.
    while (aims.test.isDead() && draft.errands.length > 0) draft.cut(draft.errands.length - 1);
    choices.survey();
    const inHand = aims.cells.map((_, aim) => aims.isInHand(aim));
    let change = 0;
    inHand.forEach((isInHand, aim) => {
      if (isInHand && !this.wasEverInHand[aim] && this.turns > 0) this.weights[aim] += WEIGHT_FOR_DISCOVERY;
      this.wasEverInHand[aim] ||= isInHand;
      change += this.weights[aim] * (Number(isInHand) - Number(this.inHand[aim]));
    });
    if (change < 0 || (change === 0 && choices.room < this.room - 2)) return;
    [this.errands, this.inHand, this.room] = [draft.errands, inHand, choices.room];
  }

  private questAround(distances: Int32Array, target: number | null): Quest {
    const { aims, random } = this.shop;
    return {
      weights: this.weights.map(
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
    shop.learn(
      draft.extend(found, () => {
        shop.choices.survey();
        return shop.appraise(quest);
      }),
    );
    return countMet() > metBefore || quest.isWanted[shop.aims.exit];
  }
}
