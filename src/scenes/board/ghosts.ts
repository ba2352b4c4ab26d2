import type Phaser from 'phaser';
import type { Piece } from '../../maze/pieces';
import { pointOf } from '../../maze/status';
import { stage } from '../stage';
import type { Board } from './board';
import { MARKER_DEPTH } from './board-view';

const OPACITY = 0.68;
/** Smaller than a tile, so that whatever stands in the cell now can still be seen. */
const SCALE = 0.72;

/** Faint copies of objects, where they might come to stand. */
export class Ghosts {
  private images: Phaser.GameObjects.Image[] = [];
  private pieces: readonly Piece[] = [];

  constructor(
    private readonly board: Board,
    private readonly maze: { width: number },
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
    this.images = pieces.map(({ glyph, cell }) =>
      view
        .image(shown.frameOf(glyph, -1)!, pointOf(this.maze, cell), MARKER_DEPTH)
        .setAlpha(OPACITY)
        .setScale(SCALE),
    );
    stage.requestFrame();
  }
}
