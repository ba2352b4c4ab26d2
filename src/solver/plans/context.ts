import type { MazeWorld } from '../../maze/world';
import type { Random } from '../random';
import { AbstractState, type Checkpoint } from './abstract-state';
import { Archive } from './archive';
import { Facts } from './facts';
import { Geography } from './geography';
import { Goals } from './goals';
import { SearchTree } from './search-tree';
import { Spelling } from './spelling';
import { Successors } from './successors';
import type { Weights } from './weights';

/** The position that plans are tried in, with the tables and the experience that all the searches in it share. */
export class Context {
  readonly spelling: Spelling;
  readonly state: AbstractState;
  readonly start: Checkpoint;
  readonly goals: Goals;
  /** Distances as a blast might cut them, and distances that keep to a room. */
  readonly geography: Geography;
  readonly rooms: Geography;
  readonly archive: Archive;
  readonly successors: Successors;
  readonly facts: Facts;
  readonly tree: SearchTree;
  readonly factCounts = new Int32Array(1 << 15);
  /** The positions looked at so far. */
  positions = 0;

  /** It takes the world over. `checkTime` is called during long work that cannot pause, and may throw to end it. */
  constructor(
    world: MazeWorld,
    readonly weights: Weights,
    readonly random: Random,
    readonly searchBytes: number,
    readonly checkTime: () => void,
  ) {
    this.spelling = new Spelling(world, weights);
    this.state = new AbstractState(world);
    this.start = this.state.save();
    this.goals = new Goals(this.state);
    this.geography = new Geography(world, weights.wallDistance, 1);
    this.rooms = new Geography(world, weights.roomWallDistance, weights.doorDistance);
    this.archive = new Archive(this.state, weights, random);
    this.successors = new Successors(this.state);
    this.facts = new Facts(world);
    this.tree = new SearchTree(this.state);
  }
}
