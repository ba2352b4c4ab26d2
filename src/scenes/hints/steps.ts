import { isMeeting } from '../../maze/maze';
import { changedPieces, piecesOf } from '../../maze/pieces';
import { currentRoom, isRoomDone } from '../../maze/rooms';
import { isSolved } from '../../maze/status';
import { MASKS_COLLECTED, type MazeWorld } from '../../maze/world';
import type { Leg } from '../../solver/hints/leg';

/** In the order that they give things away. */
export type Step = 'word' | 'idea' | 'pointer' | 'ghosts' | 'moves' | 'showing' | 'shown';

/** These stay on show while the player tries them out. */
const LASTING: readonly Step[] = ['word', 'idea', 'ghosts'];

function subjectOf(step: Step, { word, room, ghosts }: Leg): string {
  return JSON.stringify([step, step === 'word' ? word : step === 'idea' ? room : ghosts]);
}

/** Chooses a hint's steps, and remembers what has been given away, so that a later hint goes on from there. */
export class Steps {
  private readonly told = new Set<string>();
  private masksWhenTold = 0;

  /** `hasForeignWords`: no clue helps with a word that the player has never met, so any word can be given. */
  constructor(
    private readonly world: MazeWorld,
    private readonly hasForeignWords = false,
  ) {}

  for(leg: Leg): Step[] {
    const word = leg.word === null ? null : this.world.maze.words[leg.word];
    const hasIdea = Boolean(leg.room?.text);
    const steps: (Step | false)[] = [
      word !== null && (!word.clue || this.hasForeignWords) && !isMeeting(word) && 'word',
      hasIdea && 'idea',
      (!hasIdea || leg.ghosts.length === 0) && 'pointer',
      leg.ghosts.length > 0 && 'ghosts',
    ];
    const untold = steps.filter((step): step is Step => step && !this.told.has(subjectOf(step, leg)));
    return [...untold, 'moves', 'showing', 'shown'];
  }

  noteTold(step: Step, leg: Leg): void {
    this.masksWhenTold = this.world.counters[MASKS_COLLECTED];
    if (LASTING.includes(step)) this.told.add(subjectOf(step, leg));
  }

  /** True for a lasting step, until the player has done what it is about or gone to another room. */
  lasts(step: Step, leg: Leg): boolean {
    const { world } = this;
    const room = currentRoom(world);
    if (!LASTING.includes(step) || (room && leg.room && room !== leg.room)) return false;
    if ((leg.word !== null && isSolved(world, leg.word)) || (leg.room && isRoomDone(world, leg.room)))
      return false;
    const now = piecesOf(
      world,
      leg.ghosts.map(({ entity }) => entity),
    );
    // Ghosts go once they are reached, or once the player has gone past them and taken what the leg was for.
    return (
      step !== 'ghosts' ||
      (changedPieces(now, leg.ghosts).length > 0 && world.counters[MASKS_COLLECTED] === this.masksWhenTold)
    );
  }
}
