import type { Axis, Direction } from './directions';
import type { ShieldNumber } from './maze';

export type Motion = 'step' | 'push' | 'slide' | 'gravity' | 'teleport';
export type Removal = 'collected' | 'usedUp' | 'crushed' | 'blasted' | 'dissolved' | 'entered';

/** An entity as it was at the moment of the event. */
interface Subject {
  entity: number;
  glyph: string;
  cell: number;
}

/** What a move did, in the order that the rules resolved it. Cells are `y * width + x`. */
export type MazeEvent =
  | (Subject & { type: 'moved'; to: number; direction: Direction; motion: Motion })
  | (Subject & { type: 'removed'; cause: Removal })
  | (Subject & { type: 'flipped'; into: string; axis: Axis; pushed: boolean })
  /** Followed by a `removed` for everything that the blast destroys. */
  | (Subject & { type: 'exploded'; axis: Axis; cells: number[]; detonator: number })
  /** A letter joined the queue because the cell `by` was woken. */
  | (Subject & { type: 'woken'; by: number })
  /** A letter's turn in the queue came, and something was in its way. */
  | (Subject & { type: 'blocked' })
  | (Subject & { type: 'refused'; direction: Direction | null })
  /** Followed by a `removed` for each of the word's gates. */
  | { type: 'solved'; word: number }
  | { type: 'wallsToggled'; visible: boolean }
  | { type: 'exitOpened' }
  | { type: 'activated'; shield: ShieldNumber };
