import { pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { Changes } from '../changes';
import { scramble } from '../hash';
import type { Random } from '../random';
import type { WinGoal } from '../win-goal';
import { Aims } from './aims';
import { Choices } from './choices';
import { actOfDeed, DeedPlayer, isWait } from './deeds';
import { Leads } from './leads';
import { BitSet } from './novelty';
import type { Quest } from './quest';

const habitOf = (first: number, second: number): number =>
  scramble(scramble(actOfDeed(first)) + actOfDeed(second));

/** The world that plans are tried in, with the tools and the experience that all the searches in it share. */
export class Workshop {
  readonly aims: Aims;
  readonly player: DeedPlayer;
  readonly choices: Choices;
  readonly changes: Changes;
  readonly leads: Leads;
  /** The x and y of each cell. */
  readonly columns: Uint8Array;
  readonly rows: Uint8Array;
  /** The positions looked at so far. */
  positions = 0;
  private readonly habits = new BitSet(20);

  constructor(
    readonly world: MazeWorld,
    readonly goal: WinGoal,
    readonly random: Random,
    /** Called often during long work that cannot pause. It may throw to end that work. */
    readonly checkTime: () => void,
  ) {
    this.aims = new Aims(world);
    this.player = new DeedPlayer(world);
    this.choices = new Choices(world, random);
    this.changes = new Changes(world);
    this.leads = new Leads(world, this.choices, random);
    this.columns = Uint8Array.from(world.grid, (_, cell) => pointOf(world, cell).x);
    this.rows = Uint8Array.from(world.grid, (_, cell) => pointOf(world, cell).y);
  }

  /** How good the present position is for a quest. `choices` must have surveyed it. */
  appraise({ weights, isWanted, temper }: Quest): number {
    return this.aims.appraise(weights, isWanted) + this.choices.room * temper.worthOfRoom;
  }

  /** Remembers which deed followed which in something that worked, so that it is quickly found again. */
  learn(deeds: readonly number[]): void {
    const acts = deeds.filter((deed) => !isWait(deed));
    for (let index = 1; index < acts.length; index++) this.habits.add(habitOf(acts[index - 1], acts[index]));
  }

  isHabit(first: number, second: number): boolean {
    return this.habits.has(habitOf(first, second));
  }
}
