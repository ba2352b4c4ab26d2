import { ANY_SHIELD } from '../../../maze/maze';
import { hasGoalLeft, roomOfCell, wordsOfRoom } from '../../../maze/rooms';
import { cellOf, isSolved } from '../../../maze/status';
import type { MazeWorld } from '../../../maze/world';
import { setsHoldFor } from '../../letter-sets';
import { Proof, type Budget } from './proof';

/** The work that a proof gets before the others have had their turn: for a room that was disturbed, and for any other. */
const FIRST_TURN = { disturbed: 20_000, other: 6000 };

interface Attempt {
  cell: number;
  word: number | null;
  isDisturbed: boolean;
}

/** Looks for a room that can no longer be done. The world must be in the same position whenever it is asked. */
export class Prover {
  private readonly untried: Attempt[];
  /** One cell of each room that was disturbed. */
  private readonly disturbed: number[];
  private readonly unfinished: Proof[] = [];

  /** `disturbed` are the cells in which the player has changed something since a known win, the latest first. */
  constructor(
    private readonly world: MazeWorld,
    disturbed: readonly number[],
  ) {
    const roomOf = (cell: number): unknown => roomOfCell(world, cell);
    // A room that nobody has touched is lost too if it needs a shield that is dead or shut in.
    const others = world.maze.rooms
      .filter((room) => hasGoalLeft(world, room))
      .map(({ from }) => cellOf(world, from));
    const cells = [...disturbed, ...others].filter(
      (cell, index, all) => all.findIndex((each) => roomOf(each) === roomOf(cell)) === index,
    );
    this.disturbed = cells.filter((cell) => disturbed.includes(cell));
    this.untried = (setsHoldFor(world) ? cells : []).flatMap((cell) =>
      [...this.wordsAt(cell), null].map((word) => ({ cell, word, isDisturbed: disturbed.includes(cell) })),
    );
  }

  /** A proof that the position is lost, or null if none is found within the budget. Asking again goes on. */
  find(mayGoOn: Budget): Proof | null {
    while (this.untried.length > 0 && mayGoOn(0)) {
      const { cell, word, isDisturbed } = this.untried.shift()!;
      const proof = new Proof(this.world, cell, word, isDisturbed ? [] : this.disturbed);
      let left = FIRST_TURN[isDisturbed ? 'disturbed' : 'other'];
      const result = proof.run((work) => (left -= work) > 0 && mayGoOn(work));
      if (result === 'proved') return proof;
      if (result === 'unfinished') this.unfinished.push(proof);
    }
    while (this.unfinished.length > 0 && mayGoOn(0)) {
      const result = this.unfinished[0].run(mayGoOn);
      if (result === 'proved') return this.unfinished[0];
      if (result === 'failed') this.unfinished.shift();
    }
    return null;
  }

  /** The words still to spell in a cell's room, or in all the maze if it has no rooms. One that wants a shield is left out. */
  private wordsAt(cell: number): number[] {
    const { world } = this;
    const { maze } = world;
    const room = roomOfCell(world, cell);
    const words = room ? wordsOfRoom(maze, room) : maze.rooms.length === 0 ? [...maze.words.keys()] : [];
    return words.filter((word) => !isSolved(world, word) && !maze.words[word].spelling.includes(ANY_SHIELD));
  }
}
