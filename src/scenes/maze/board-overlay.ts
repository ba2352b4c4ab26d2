import type { Point } from '../../maze/maze';
import type { Board } from '../board/board';
import { SceneScreen } from '../scene-screen';
import { stage } from '../stage';
import type { MazeTexts } from './maze-texts';

/** The screen that lends its board. */
export interface BoardHost {
  readonly root: HTMLElement;
  readonly board: Board;
  readonly texts: MazeTexts;
}

/** A screen that borrows the maze's board, and puts its own bar in place of the controls of play. */
export abstract class BoardOverlay extends SceneScreen {
  override readonly isOverlay = true;

  constructor(
    screenName: string,
    private readonly host: BoardHost,
  ) {
    super(screenName);
  }

  protected get board(): Board {
    return this.host.board;
  }

  protected get texts(): MazeTexts {
    return this.host.texts;
  }

  /** Shows `bar` at the foot of the window, and ends the board above it. */
  protected showBar(bar: HTMLElement): void {
    const { root } = this.host;
    this.root.classList.add('board-overlay');
    bar.classList.add('overlay-bar');
    this.root.append(bar);
    root.classList.add('lent');
    const resized = new ResizeObserver(() => root.style.setProperty('--bar-height', `${bar.offsetHeight}px`));
    resized.observe(bar);
    this.whenClosed(() => {
      resized.disconnect();
      root.classList.remove('lent');
      this.board.followShield();
    });
  }

  /** Lays an element over a cell of the board, or hides it while the cell is out of sight. */
  protected cover(element: HTMLElement, { x, y }: Point): void {
    const { view, box, tileSize } = this.board.camera;
    const size = tileSize / stage.ratio;
    element.hidden =
      x + 1 <= view.x || y + 1 <= view.y || x >= view.x + view.width || y >= view.y + view.height;
    // A cell that the board's edge cuts would put its marker on the bars. Elsewhere the frame stands proud of the cell.
    const overhangs = [view.y - y, x + 1 - view.x - view.width, y + 1 - view.y - view.height, view.x - x];
    element.style.clipPath = `inset(${overhangs.map((cells) => `${cells > 0.01 ? cells * size : -size}px`).join(' ')})`;
    element.style.width = element.style.height = `${size}px`;
    element.style.translate = `${box.x / stage.ratio + (x - view.x) * size}px ${box.y / stage.ratio + (y - view.y) * size}px`;
  }

  /** Keys act on the board, so no button takes the focus. */
  override onTop(): void {
    this.root.focus();
  }
}
