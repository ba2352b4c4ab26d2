import type { Game } from '../../game/game';
import { movableEntities } from '../../maze/pieces';
import { previewOfPushes } from '../../maze/preview';
import { settings } from '../../saves/settings';
import type { Board } from '../board/board';
import { Ghosts } from '../board/ghosts';

const MOST_GHOSTS = 200;

/** The optional preview: once the board is at rest, it shows where the next push would leave everything. */
export class PushPreview {
  private readonly ghosts: Ghosts;
  private movable: number[] | undefined;
  private shownFor: string | null = null;

  constructor(
    private readonly game: Pick<Game, 'world' | 'moves' | 'isWatching'>,
    private readonly board: Board,
  ) {
    this.ghosts = new Ghosts(board, game.world, 'faint');
  }

  tick(): void {
    const { world, moves, isWatching } = this.game;
    const wanted = settings().previewPushes && !isWatching && !this.board.playback.isPlaying ? moves : null;
    if (wanted === this.shownFor) return;
    this.shownFor = wanted;
    const pieces = wanted === null ? [] : previewOfPushes(world, (this.movable ??= movableEntities(world)));
    this.ghosts.show(pieces.slice(0, MOST_GHOSTS));
  }
}
