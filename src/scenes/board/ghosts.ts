import type Phaser from 'phaser';
import type { Piece } from '../../maze/pieces';
import { pointOf } from '../../maze/status';
import { stage } from '../stage';
import type { Board } from './board';
import { MARKER_DEPTH } from './board-view';

/** Much smaller than a tile, so that whatever stands in the cell now can still be seen. */
const SCALE = 0.6;
const LOOKS = { faint: { opacity: 0.68, hasRing: false }, ringed: { opacity: 1, hasRing: true } };
const RING_SCALE = 0.95;

/** Small copies of objects, where they might come to stand. */
export class Ghosts {
  private images: Phaser.GameObjects.Image[] = [];
  private pieces: readonly Piece[] = [];

  constructor(
    private readonly board: Board,
    private readonly maze: { width: number },
    private readonly look: keyof typeof LOOKS,
  ) {
    board.restyled.listen(() => {
      this.images = [];
      this.show(this.pieces);
    });
  }

  show(pieces: readonly Piece[]): void {
    const { view, shown } = this.board;
    if (pieces.length === 0 && this.pieces.length === 0) return;
    for (const image of this.images) view.discard(image);
    this.pieces = pieces;
    const { opacity, hasRing } = LOOKS[this.look];
    this.images = pieces.flatMap(({ glyph, cell }) => {
      const draw = (frame: string, scale: number): Phaser.GameObjects.Image =>
        view.image(frame, pointOf(this.maze, cell), MARKER_DEPTH).setAlpha(opacity).setScale(scale);
      return [...(hasRing ? [draw('shadedSpot', RING_SCALE)] : []), draw(shown.frameOf(glyph, -1)!, SCALE)];
    });
    stage.requestFrame();
  }
}
