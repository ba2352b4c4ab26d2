import { settings } from '../../saves/settings';
import type { Advice } from '../../solver/hints/adviser';
import type { HintClient } from '../../solver/hints/client';
import { mazeKeys } from '../maze/keys';
import type { MazeScreen } from '../maze/maze-screen';
import { HintCard } from './hint-card';
import { noWayText } from './wording';

/** How long the player rests before the position is checked. */
const CHECK_DELAY_MS = 350;

type NoWay = Exclude<Advice, { verdict: 'way' }>;

/** Watches for a position that is proved lost, says so quietly, and offers the way back. */
export class DeadEnd {
  private readonly card = new HintCard(() => this.dismiss());
  /** What was found, and after which moves. */
  private found: (NoWay & { moves: string; isDismissed: boolean }) | null = null;
  private timer = 0;

  constructor(
    private readonly maze: MazeScreen,
    private readonly client: HintClient,
  ) {
    maze.hud.cards.append(this.card.element);
    maze.play.changed.listen(() => this.review());
    maze.whenClosed(() => clearTimeout(this.timer));
    this.review();
  }

  /** How many moves the rewind on offer keeps. */
  get rewindTo(): number | null {
    return this.found?.rewind?.keep ?? null;
  }

  private get moves(): string {
    return this.maze.play.history.moves;
  }

  report(noWay: NoWay): void {
    this.found = { ...noWay, moves: this.moves, isDismissed: false };
    this.review();
  }

  forget(): void {
    clearTimeout(this.timer);
    this.found = null;
    this.card.hide();
  }

  private dismiss(): void {
    this.found!.isDismissed = true;
    this.card.hide();
  }

  private review(): void {
    const { found, moves, maze } = this;
    // Whatever follows a lost position is lost too.
    const holds = found && (found.verdict === 'lost' ? moves.startsWith(found.moves) : moves === found.moves);
    if (!holds) {
      this.forget();
      if (moves !== '') this.timer = window.setTimeout(() => void this.check(), CHECK_DELAY_MS);
    } else if (!found.isDismissed) {
      const offer = { label: 'Rewind', binding: mazeKeys().rewind, onPress: () => maze.onAction('rewind') };
      this.card.show(
        noWayText(found.verdict === 'lost', found.rewind, moves.length),
        found.rewind ? offer : undefined,
      );
    }
  }

  private async check(): Promise<void> {
    const { moves, maze } = this;
    if (!settings().warnWhenLost || maze.playedTo !== null || maze.play.status === 'won') return;
    // Nobody asked for this check, so a solver that cannot be loaded is not worth a message.
    const reply = await this.client.ask('check', moves).catch(() => null);
    if (reply && reply.verdict !== 'way' && this.moves === moves) this.report(reply);
  }
}
