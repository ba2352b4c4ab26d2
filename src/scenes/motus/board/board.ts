import type Phaser from 'phaser';
import type { Way } from '../../../motus/entry';
import { outcomeOf, type Round, type RoundEvent } from '../../../motus/round';
import { playSound, type SoundName } from '../../../platform/sound';
import { settings } from '../../../saves/settings';
import type { Face } from './faces';
import { Grid } from './grid';
import { MOTIONS, move } from './motions';
import { entryLooks, looksOf, type Picture } from './picture';
import { Timeline } from './timeline';

const CLUE_NOTES: Partial<Record<Face, SoundName>> = { g: 'clueGreen', b: 'clueBlue', r: 'clueRed' };
const CLUE_MS = 200;
/** A long word's clues come faster, to fit in this. */
const ROW_MS = 1400;
const RIPPLE_MS = 55;
/** How long the end of a round stays in view before the result takes over. */
const ENDING_MS = 400;
const SPEEDS = { slow: 0.7, normal: 1, fast: 1.8 };
/** A player who is already typing the next word is not kept waiting for the clues. */
const HURRIED = 3;

/** Shows a round on the grid, and acts out each of its events. */
export class Board {
  private readonly grid: Grid;
  private readonly timeline = new Timeline();
  private picture: Picture;
  private isCovered = false;
  private isSkipping = false;

  /** `onTurnShown` is called once a turn's clues, its forfeit or the round's end have been seen. */
  constructor(
    scene: Phaser.Scene,
    element: HTMLElement,
    round: Round,
    private readonly onTurnShown: () => void,
  ) {
    this.grid = new Grid(scene, element, round.answer.length, this.timeline);
    this.picture = { round, isCostly: false, revealing: null, showsEntry: true, way: 'word' };
    this.deal();
  }

  get isAnimating(): boolean {
    return this.timeline.isRunning;
  }

  layout(): void {
    this.grid.layout();
    this.change({});
  }

  glide(): void {
    this.grid.glide();
    this.change({});
  }

  advance(elapsedMs: number): void {
    const isHurried = this.picture.revealing && this.picture.showsEntry;
    this.timeline.advance(elapsedMs * SPEEDS[settings().speed] * (isHurried ? HURRIED : 1));
  }

  /** Ends every animation now, in silence. */
  skip(): void {
    this.isSkipping = true;
    this.timeline.finish();
    this.isSkipping = false;
    this.change({});
  }

  setCovered(isCovered: boolean): void {
    this.isCovered = isCovered;
    this.change({});
  }

  setWay(way: Way): void {
    if (way !== this.picture.way) this.change({ way });
  }

  show(round: Round, isCostly: boolean): void {
    if (this.picture.revealing) this.skip();
    this.change({ round, isCostly });
  }

  animate(event: RoundEvent, round: Round, isCostly: boolean): void {
    if (event.type === 'guessed' || event.type === 'forfeited') return this.reveal(round);
    if (event.type === 'surrendered') {
      this.show(round, false);
      playSound('loss');
      return this.onTurnShown();
    }
    this.change({ round, isCostly, showsEntry: true });
    const tiles = this.grid.rows[round.turns.length];
    if ('place' in event)
      move(this.timeline, tiles[event.place], event.type === 'placed' ? MOTIONS.stamp : MOTIONS.settle);
    else for (const tile of tiles) move(this.timeline, tile, MOTIONS.shake);
  }

  private change(change: Partial<Picture>): void {
    Object.assign(this.picture, change);
    this.grid.show(this.isCovered ? [] : looksOf(this.picture));
  }

  private sound(name?: SoundName): void {
    if (name && !this.isSkipping) playSound(name);
  }

  /** Slides the known letters down into the new row. */
  private deal(): void {
    const { round } = this.picture;
    this.change({ showsEntry: true });
    entryLooks(this.picture).forEach(({ letter }, place) => {
      const tile = this.grid.rows[round.turns.length]?.[place];
      if (tile && letter) move(this.timeline, tile, MOTIONS.deal);
    });
  }

  private reveal(round: Round): void {
    const { timeline } = this;
    const entered = entryLooks(this.picture);
    if (this.picture.revealing) this.skip();
    const revealing = { entered, turned: 0 };
    const row = round.turns.length - 1;
    const isGuess = 'word' in round.turns[row];
    const [motion, pace] = isGuess
      ? [MOTIONS.flip, Math.min(CLUE_MS, ROW_MS / entered.length)]
      : [MOTIONS.fall, RIPPLE_MS];
    this.change({ round, isCostly: false, revealing, showsEntry: false });
    this.grid.rows[row].forEach((tile, place) => {
      if (entered[place].letter) move(timeline, tile, motion, place * pace);
      timeline.after(place * pace + (isGuess ? motion.ms / 2 : motion.ms), () => {
        revealing.turned++;
        this.change({});
        this.sound(CLUE_NOTES[looksOf(this.picture)[row][place].face]);
      });
    });
    timeline.after((entered.length - 1) * pace + motion.ms + 1, () => this.endTurn(round));
  }

  private endTurn(round: Round): void {
    const { timeline, grid } = this;
    const outcome = outcomeOf(round);
    this.change({ revealing: null });
    if (!outcome) {
      if (!this.picture.showsEntry) this.deal();
      return this.onTurnShown();
    }
    // Even a player who skips the clues hears how the round ended.
    playSound(outcome === 'won' ? 'win' : 'loss');
    for (const [place, tile] of (outcome === 'won' ? grid.rows[round.turns.length - 1] : []).entries()) {
      move(timeline, tile, MOTIONS.leap, place * RIPPLE_MS);
      timeline.after(place * RIPPLE_MS, () => grid.sparkle(tile));
    }
    timeline.after(ENDING_MS, this.onTurnShown);
  }
}
