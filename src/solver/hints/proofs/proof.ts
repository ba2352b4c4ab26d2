import type { MazeWorld } from '../../../maze/world';
import { Reach } from '../../reach';
import { spellGoal, winGoal, type Goal } from './goals';
import type { GroupSearch, View } from './group-search';
import { Grouping, type Claim, type Style } from './grouping';
import { Outside } from './outside';
import { Supply } from './supply';
import { sumOf } from './trace';

/** The work between two looks at the budget. A search begins with one slice, and doubles its work between surveys. */
const SLICE = 1000;
/** A survey takes about as long as this many acts. */
const SURVEY_WORK = 1500;

/** Takes note of work done, and says whether there may be more. */
export type Budget = (work: number) => boolean;

/**
 * It is assume-guarantee reasoning. Each group of objects is searched exactly, with all others as ghosts that may do
 * whatever their own searches, or else the survey, have found. When nothing new is found, every line that could still
 * win is covered, so if the first group has not met the goal, none does. Rooms only say how to group the objects.
 */
export class Proof {
  readonly outside: Outside;
  /** True while the first group cannot meet the goal, so that all that is left is to rule out help from the others. */
  isCornered = false;
  private readonly grouping: Grouping;
  private readonly supply: Supply | null;
  private views: View[] = [];
  private goal!: Goal;
  /** The version of the grouping that was last surveyed. */
  private surveyed = '';
  /** Blasted walls are costly to follow, so they wait until the goal is out of reach without them. */
  private digs = false;

  constructor(
    private readonly world: MazeWorld,
    readonly claim: Claim,
    style: Style,
  ) {
    const { word } = claim;
    this.outside = new Outside(world, word, style.isWary);
    this.grouping = new Grouping(world, this.outside, claim, style);
    this.supply = word === null ? null : new Supply(world, new Reach(world).survey(), world.words[word]);
  }

  /** Leaves the world as it was. After 'unfinished', it can be run again with a new budget. */
  run(mayGoOn: Budget): 'proved' | 'failed' | 'unfinished' {
    const { grouping } = this;
    for (let isOn = true; isOn;) {
      if (this.surveyed !== grouping.version) {
        isOn = mayGoOn(SURVEY_WORK);
        this.survey();
        if (this.goal.isRuined()) return 'proved';
        if (grouping.takeInCulprit()) continue;
      }
      const searches = this.currentSearches();
      const [first] = searches;
      this.isCornered = first.status === 'exhausted';
      if (first.status === 'exhausted' && !this.digs) [this.digs, this.surveyed] = [true, ''];
      else if (searches.every(({ status }) => status === 'exhausted')) return 'proved';
      else {
        for (const search of first.status === 'exhausted' ? searches : [first]) {
          for (
            const end = 2 * search.work + SLICE;
            isOn && search.status === 'searching' && search.work < end;
          )
            isOn = mayGoOn(search.advance(SLICE));
        }
        if (!(first.status === 'met' ? grouping.refine(first) : grouping.calm(searches))) return 'failed';
      }
    }
    return 'unfinished';
  }

  private survey(): void {
    const { world, outside, supply, claim } = this;
    const { groups, version } = this.grouping;
    const [first] = groups;
    this.surveyed = version;
    this.goal =
      claim.word === null
        ? winGoal(world, first.pieces)
        : spellGoal(world, claim.word, supply!.shortageOf(first.pieces));
    const bars = groups.map((group) => group.barred());
    const rest = outside.surveyAround({
      pieces: groups.flatMap(({ pieces }) => pieces),
      trace: sumOf(
        world,
        groups.map(({ trace }) => trace),
      ),
      barred: bars.flat(),
      digs: this.digs,
    });
    // Two groups that barred each other could both be wrong, so only the first bars the others.
    this.views = groups.map((group) => {
      const others = groups.filter((other) => other !== group).map(({ trace }) => trace);
      return group.viewOf(outside, sumOf(world, [rest, ...others]), group === first ? [] : bars[0]);
    });
  }

  /** Begins again each search that would have gone another way in its group's latest view. */
  private currentSearches(): GroupSearch[] {
    return this.grouping.groups.map((group, index) =>
      group.searchIn(this.views[index], index === 0 ? this.goal : null),
    );
  }
}
