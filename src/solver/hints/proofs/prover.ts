import { hasGoalLeft, roomOfCell, wordsOfRoom } from '../../../maze/rooms';
import { cellOf, isSolved } from '../../../maze/status';
import type { MazeWorld } from '../../../maze/world';
import { setsHoldFor } from '../../letter-sets';
import type { Claim, Style } from './grouping';
import { Proof, type Budget } from './proof';

/** No one style is best: each proves in a moment what another cannot finish. */
export const STYLES: Record<'sparing' | 'middling' | 'thorough', Style> = {
  sparing: { takesRoom: false, takesBombRooms: false, isWary: false, patience: Infinity },
  middling: { takesRoom: false, takesBombRooms: true, isWary: false, patience: 20_000 },
  thorough: { takesRoom: true, takesBombRooms: true, isWary: true, patience: 0 },
};

/** The shares of the work: each style's in a disturbed room, and that of any other claim. */
const SHARES = { sparing: 3, middling: 4, thorough: 16, other: 1 };
/** How many times its share a proof gets while its room cannot be done without help. */
const CORNERED_LEAD = 4;
const TURN = 1500;

/** How a position looks so far: a disturbed room cannot be done by itself, or none can be faulted, or neither is known. */
export type Outlook = 'doomed' | 'hopeful' | 'open';

interface Attempt {
  claim: Claim;
  style: Style;
  share: number;
  /** Its work so far, divided by its share. */
  used: number;
  proof?: Proof;
}

/** Looks for a room that can no longer be done. The world must be in the same position whenever it is asked. */
export class Prover {
  private attempts: Attempt[];

  /** `disturbed` are the cells of what the player has changed since a known win, the latest first. */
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
    this.attempts = (setsHoldFor(world) ? cells : []).flatMap((cell) => {
      const words = this.wordsAt(cell);
      const isDisturbed = disturbed.includes(cell);
      return [...words, ...(isDisturbed || words.length === 0 ? [null] : [])].flatMap((word): Attempt[] => {
        const claim = { cell, word, disturbed };
        if (!isDisturbed || (word === null && words.length > 0))
          return [{ claim, style: { ...STYLES.middling, takesRoom: true }, share: SHARES.other, used: TURN }];
        return (['sparing', 'middling', 'thorough'] as const).map((name) => ({
          claim,
          style: STYLES[name],
          share: SHARES[name],
          used: 0,
        }));
      });
    });
  }

  get outlook(): Outlook {
    const proofs = this.attempts.filter(({ claim }) => claim.disturbed.includes(claim.cell));
    if (proofs.length === 0) return 'hopeful';
    return proofs.some(({ proof }) => proof?.isCornered) ? 'doomed' : 'open';
  }

  /** A proof that the position is lost, or null if none is found within the budget. Asking again goes on. */
  find(mayGoOn: Budget): Proof | null {
    while (this.attempts.length > 0 && mayGoOn(0)) {
      const attempt = this.attempts.reduce((neediest, other) =>
        other.used < neediest.used ? other : neediest,
      );
      const end = attempt.used + TURN;
      const proof = (attempt.proof ??= new Proof(this.world, attempt.claim, attempt.style));
      const result = proof.run((work) => {
        attempt.used += work / attempt.share / (proof.isCornered ? CORNERED_LEAD : 1);
        return mayGoOn(work) && attempt.used < end;
      });
      if (result === 'proved') return proof;
      if (result === 'unfinished') continue;
      this.attempts = this.attempts.filter((other) => other !== attempt);
      for (const other of this.attempts) if (other.claim === attempt.claim) other.share /= 2;
    }
    return null;
  }

  /** The words still to spell in a cell's room, or in all the maze if it has no rooms. */
  private wordsAt(cell: number): number[] {
    const { world } = this;
    const { maze } = world;
    const room = roomOfCell(world, cell);
    const words = room ? wordsOfRoom(maze, room) : maze.rooms.length === 0 ? [...maze.words.keys()] : [];
    return words.filter((word) => !isSolved(world, word));
  }
}
