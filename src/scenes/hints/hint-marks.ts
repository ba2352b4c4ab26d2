import type Phaser from 'phaser';
import { DELTA_X, DELTA_Y } from '../../maze/directions';
import { directionOf, type Move } from '../../maze/moves';
import type { Piece } from '../../maze/pieces';
import { pointOf } from '../../maze/status';
import type { Board } from '../board/board';
import { MARKER_DEPTH } from '../board/board-view';
import { Ghosts } from '../board/ghosts';
import { stage } from '../stage';

const CAMERA_SUBJECT = 'hinted';
/** Arrows keep to their right, so that a step and the step back do not hide each other. */
const LANE = 0.17;
const FADE_PER_MOVE = 0.08;

/** What a hint draws on the board. */
export class HintMarks {
  private images: Phaser.GameObjects.Image[] = [];
  private draw: () => void = () => {};
  private readonly copies: Ghosts;

  constructor(
    private readonly board: Board,
    private readonly maze: { width: number },
  ) {
    this.copies = new Ghosts(board, maze, 'ringed');
    board.restyled.listen(() => {
      this.images = [];
      this.draw();
    });
  }

  clear(): void {
    this.show(() => {});
  }

  /** Rings a cell, and if it `isShown`, brings it into view until the next move. */
  ring(cell: number, isShown = true): void {
    const point = pointOf(this.maze, cell);
    this.show(() => this.images.push(this.board.view.image('spot', point, MARKER_DEPTH).setScale(1.3)));
    if (!isShown) return;
    this.board.camera.follow(CAMERA_SUBJECT);
    this.board.camera.track(CAMERA_SUBJECT, point);
  }

  ghosts(pieces: readonly Piece[]): void {
    this.clear();
    this.copies.show(pieces);
  }

  /** Takes away a ring, and gives the camera back to the shield. Ghosts stay. */
  release(): void {
    for (const image of this.images.splice(0)) this.board.view.discard(image);
    this.draw = () => {};
    this.board.camera.forget(CAMERA_SUBJECT);
    this.board.followShield();
  }

  /** Draws each move from its cell, the first brightest. */
  path(moves: string, cells: readonly number[]): void {
    this.show(() =>
      [...moves].forEach((letter, index) => {
        const move = letter as Move;
        const { x, y } = pointOf(this.maze, cells[index]);
        const direction = move === 's' ? 0 : directionOf(move);
        const [dx, dy] = [DELTA_X[direction], DELTA_Y[direction]];
        const at = { x: x + dx / 2 - dy * LANE, y: y + dy / 2 + dx * LANE };
        const image = this.board.view.image(move === 's' ? 'swap' : 'way', at, MARKER_DEPTH);
        this.images.push(
          image
            .setRotation(Math.atan2(dy, dx))
            .setAlpha(1 - index * FADE_PER_MOVE)
            .setScale(index === 0 ? 1.2 : 0.9),
        );
      }),
    );
  }

  private show(draw: () => void): void {
    this.release();
    this.copies.show([]);
    this.draw = draw;
    draw();
    stage.requestFrame();
  }
}
