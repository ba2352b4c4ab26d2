import { t } from '../../messages/translate';
import { settings } from '../../saves/settings';
import type { Advice } from '../../solver/hints/adviser';
import type { HintClient } from '../../solver/hints/client';
import { mazeKeys } from '../maze/keys';
import { HintCard } from './hint-card';
import type { HintHost } from './host';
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
    private readonly host: HintHost,
    private readonly client: HintClient,
  ) {
    host.cards.append(this.card.element);
    host.game.changed.listen(() => this.review());
    host.closed.addEventListener('abort', () => clearTimeout(this.timer));
    this.review();
  }

  /** How many moves the rewind on offer keeps. */
  get rewindTo(): number | null {
    return this.found?.rewind?.keep ?? null;
  }

  private get moves(): string {
    return this.host.game.moves;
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
    const { found, moves, host } = this;
    // Whatever follows a lost position is lost too.
    const holds =
      found &&
      !host.game.isWatching &&
      (found.verdict === 'lost' ? moves.startsWith(found.moves) : moves === found.moves);
    if (!holds) {
      this.forget();
      if (moves !== '' && !host.game.isWatching)
        this.timer = window.setTimeout(() => void this.check(), CHECK_DELAY_MS);
    } else if (!found.isDismissed) {
      const offer = {
        label: t('play.hint.rewind'),
        binding: mazeKeys().rewind,
        onPress: () => host.act('rewind'),
      };
      this.card.show(
        noWayText(found.verdict === 'lost', found.rewind, moves.length),
        found.rewind ? offer : undefined,
      );
    }
  }

  private async check(): Promise<void> {
    const { moves, host } = this;
    if (!settings().warnWhenLost || host.game.status === 'won') return;
    // Nobody asked for this check, so a solver that cannot be loaded is not worth a message.
    const reply = await this.client.ask('check', moves).catch(() => null);
    if (reply && reply.verdict !== 'way' && this.moves === moves) this.report(reply);
  }
}
