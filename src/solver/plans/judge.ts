import { isExitOpen } from '../../maze/status';
import type { Quest } from './quest';
import type { Workshop } from './workshop';

const TARGET_GAIN = 3;
const MAX_MISSING_GAIN = 40;
const LONGEST_TEST_INTERVAL = 128;
/** Scores this close count as equal. */
export const SCORE_TOLERANCE = 0.02;

export type Verdict = 'dead' | 'ordinary' | 'best' | 'bestAndFurther' | 'done';

/** Tells an explorer how well a position serves its quest. Appraisals are slow, so it is sparing with them. */
export class Judge {
  /** More gain than this earns no more priority. */
  readonly fullGain: number;
  private readonly wanted: number[];
  private readonly seeksExit: boolean;
  /** With less room than this, a shield has been trapped or killed, or is holding something up. */
  readonly freeRoom: number;
  private bestScore = -Infinity;
  private bestGain = 0;
  private bestRoom = 0;
  private sinceTest = 0;
  private testInterval = 8;

  /** The workshop's `choices` must have surveyed the position where the quest starts. */
  constructor(
    private readonly shop: Workshop,
    private readonly quest: Quest,
  ) {
    const { aims, world, choices } = shop;
    this.wanted = aims.where((aim) => quest.isWanted[aim] && aim !== aims.exit && !aims.isMet(aim));
    this.seeksExit = quest.isWanted[aims.exit] && !isExitOpen(world);
    this.fullGain = Math.min(this.wanted.length + TARGET_GAIN, MAX_MISSING_GAIN);
    this.freeRoom = choices.room - 1;
  }

  /** The wanted aims that are met, with the target counted several times. */
  gain(): number {
    let gain = 0;
    for (const aim of this.wanted) {
      if (this.shop.aims.isMet(aim)) gain += aim === this.quest.target ? TARGET_GAIN : 1;
    }
    return gain;
  }

  judge(gainInAims: number, gainBefore: number): Verdict {
    const { shop, quest, wanted } = this;
    const { choices, world, aims } = shop;
    const isAtExit =
      this.seeksExit && choices.deeds.some((deed) => world.Exit.present[choices.targetOf(deed)]);
    const gain = gainInAims + (isAtExit ? TARGET_GAIN : 0);
    const isFree = choices.room >= this.freeRoom;
    const mayBeBest =
      gainInAims > gainBefore ||
      (gain > this.bestGain && (isFree || this.bestGain === 0)) ||
      (gain > 0 && gain >= this.bestGain && choices.room > this.bestRoom);
    if (!mayBeBest) return this.isFoundDead() ? 'dead' : 'ordinary';

    const score = shop.appraise(quest);
    if (score === -Infinity) return 'dead';
    if (score <= this.bestScore + SCORE_TOLERANCE) return 'ordinary';
    const isFurther = gain > this.bestGain;
    [this.bestScore, this.bestGain, this.bestRoom] = [score, gain, choices.room];
    const hasEnough = wanted.filter((aim) => aims.isMet(aim)).length >= Math.min(quest.enough, wanted.length);
    if (hasEnough && isFree && isAtExit === this.seeksExit) return 'done';
    return isFurther ? 'bestAndFurther' : 'best';
  }

  /** Tests now and then, and more often while it is finding dead positions. */
  private isFoundDead(): boolean {
    if (++this.sinceTest < this.testInterval) return false;
    const isDead = this.shop.aims.test.isDead(false);
    this.sinceTest = 0;
    this.testInterval = isDead
      ? this.testInterval >> 1
      : Math.min(this.testInterval + 3, LONGEST_TEST_INTERVAL);
    return isDead;
  }
}
