import { t } from '../../messages/translate';
import { RestTimer } from '../../platform/rest-timer';
import { settings } from '../../saves/settings';
import type { HintClient } from '../../solver/hints/client';
import type { NoWay } from '../../solver/hints/messages';
import { mazeKeys } from '../maze/keys';
import { HintCard } from './hint-card';
import { HintMarks } from './hint-marks';
import type { HintHost } from './host';
import { noWayText } from './wording';

/** How long the player rests before the position is checked. */
const CHECK_DELAY_MS = 350;
/** In a maze that is one room, seeing why a try fails is the puzzle, so the player gets time to see it first. */
const ROOM_CHECK_DELAY_MS = 7000;

/** Watches for a position that is proved lost, says so quietly, and offers the way back. */
export class DeadEnd {
  private readonly card = new HintCard(() => this.dismiss());
  /** What was found, and after which moves. */
  private found: (NoWay & { moves: string; isDismissed: boolean; namesCause: boolean }) | null = null;
  private readonly marks: HintMarks;
  private readonly isOneRoom: boolean;
  private readonly rest: RestTimer;

  constructor(
    private readonly host: HintHost,
    private readonly client: HintClient,
  ) {
    this.marks = new HintMarks(host.board, host.game.world);
    this.isOneRoom = host.game.world.maze.rooms.length === 1;
    this.rest = new RestTimer(this.isOneRoom ? ROOM_CHECK_DELAY_MS : CHECK_DELAY_MS, () => void this.check());
    host.cards.append(this.card.element);
    host.game.changed.listen(() => this.review());
    host.closed.addEventListener('abort', () => this.rest.stop());
    this.review();
  }

  /** How many moves the rewind on offer keeps. */
  get rewindTo(): number | null {
    return this.found?.rewind?.keep ?? null;
  }

  private get moves(): string {
    return this.host.game.moves;
  }

  report(noWay: NoWay, wasAsked: boolean): void {
    this.found = { ...noWay, moves: this.moves, isDismissed: false, namesCause: wasAsked || !this.isOneRoom };
    this.review();
    const cell = (noWay.spoiled ?? noWay.fatal ?? noWay.suspect)?.cell ?? -1;
    if (cell >= 0 && this.found.namesCause) this.marks.ring(cell, wasAsked);
  }

  forget(): void {
    this.rest.stop();
    this.dropFinding();
  }

  private dropFinding(): void {
    if (this.found) this.marks.clear();
    this.found = null;
    this.card.hide();
  }

  private dismiss(): void {
    this.found!.isDismissed = true;
    this.marks.clear();
    this.card.hide();
  }

  private review(): void {
    const { found, moves, host } = this;
    // Whatever follows a lost position is lost too.
    const holds =
      found &&
      !host.game.isWatching &&
      (found.verdict === 'lost' ? moves.startsWith(found.moves) : moves === found.moves);
    if (found && moves !== found.moves) this.marks.clear();
    if (!holds) {
      this.dropFinding();
      if (moves !== '' && !host.game.isWatching) this.rest.start();
      else this.rest.stop();
    } else if (!found.isDismissed) {
      const offer = {
        label: t('play.hint.rewind'),
        binding: mazeKeys().rewind,
        onPress: () => host.act('rewind'),
      };
      this.card.show(
        noWayText(found, moves.length, host.game.world, found.namesCause),
        found.rewind ? offer : undefined,
      );
    }
  }

  private async check(): Promise<void> {
    const { moves, host } = this;
    if (!settings().warnWhenLost || host.game.status === 'won') return;
    // Nobody asked for this check, so a solver that cannot be loaded is not worth a message.
    const reply = await this.client.ask('check', moves).catch(() => null);
    if (reply && reply.verdict !== 'way' && this.moves === moves) this.report(reply, false);
  }
}
