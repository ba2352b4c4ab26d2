import { isExitOpen, isSolved } from '../../maze/status';
import { OFF_GRID, STATUS, WON, type MazeWorld } from '../../maze/world';
import { DeadTest } from '../dead';
import { BY_PUSHING, BY_WALKING } from '../possibilities';

/** What an aim that is not yet met is worth, by the effort of reaching it, where a met one is worth 1. */
const WORTH_BY_WALKING = 0.5;
const WORTH_BY_PUSHING = 0.42;
const WORTH_BY_BLASTING = 0.2;

/** What a win needs, numbered from 0: the masks or the words, and last of all the exit. */
export class Aims {
  readonly cells: readonly number[];
  readonly exit: number;
  readonly test: DeadTest;

  constructor(private readonly world: MazeWorld) {
    this.test = new DeadTest(world);
    const { cell } = world.Position;
    const exit = this.test.exits.find((entity) => cell[entity] !== OFF_GRID)!;
    const words = world.words.map(({ cells }) => cells[cells.length >> 1]);
    this.cells = [...this.test.masks.map((mask) => cell[mask]), ...words, cell[exit]];
    this.exit = this.cells.length - 1;
  }

  where(test: (aim: number) => boolean): number[] {
    return [...this.cells.keys()].filter(test);
  }

  /** For a mask this holds only in a position that is not dead, where none has been blasted. */
  isMet(aim: number): boolean {
    const { world } = this;
    if (aim === this.exit) return world.counters[STATUS] === WON;
    return world.ruleSet.exitNeeds === 'masks'
      ? world.Position.cell[this.test.masks[aim]] === OFF_GRID
      : isSolved(world, aim);
  }

  /** Like `isMet`, but a shut exit counts if a shield could walk to it. It needs `test` to have been run. */
  isInHand(aim: number): boolean {
    if (aim !== this.exit || isExitOpen(this.world)) return this.isMet(aim);
    return this.effort(aim) === BY_WALKING;
  }

  /** How promising the position is: the aims' worth, by weight. Meeting one that is not wanted adds nothing. */
  appraise(weights: readonly number[], isWanted: readonly boolean[]): number {
    if (this.world.counters[STATUS] === WON) return Infinity;
    if (this.test.isDead(false)) return -Infinity;
    let total = 0;
    for (let aim = 0; aim < weights.length; aim++) {
      const worth = this.isInHand(aim) ? (isWanted[aim] ? 1 : WORTH_BY_WALKING) : worthOf(this.effort(aim));
      total += weights[aim] * worth;
    }
    return total;
  }

  effort(aim: number): number {
    const { reach, exits } = this.test;
    if (aim !== this.exit)
      return this.world.ruleSet.exitNeeds === 'masks' ? reach.effort[this.cells[aim]] : BY_PUSHING;
    const cells = exits.map((exit) => this.world.Position.cell[exit]).filter((cell) => cell !== OFF_GRID);
    return cells.reduce((least, cell) => Math.min(least, reach.effortBeside(cell)), Infinity);
  }
}

function worthOf(effort: number): number {
  if (effort === BY_WALKING) return WORTH_BY_WALKING;
  return effort === BY_PUSHING ? WORTH_BY_PUSHING : WORTH_BY_BLASTING;
}
