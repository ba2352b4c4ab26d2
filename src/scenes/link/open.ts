import { finished } from '../../editor/review';
import { LinkError, readLink } from '../../formats/link';
import { createMazeWorld } from '../../maze/play';
import { tryMoves } from '../../maze/trial';
import { errorText } from '../../messages/faults';
import { rewriteAddress } from '../../platform/address';
import { tell } from '../dialogs/dialog';
import { MenuScreen } from '../menu/menu-screen';
import type { Screen } from '../screen';
import { LinkScreen } from './link-screen';

/** The menu, under a message that says why the link did not open. */
class BrokenLinkScreen extends MenuScreen {
  constructor(private readonly cause: string) {
    super();
  }

  override onOpened(): void {
    rewriteAddress('#/');
    tell('That link did not open', this.cause, 'Ask for the link again, or for the maze as a file.');
  }
}

/** The screen for the code that follows `#/link/`. */
export function openLink(code: string): Screen {
  try {
    const { maze } = readLink(code);
    // Moves that do not win can be watched, but they are no solution and set no par.
    return new LinkScreen(finished(maze), tryMoves(createMazeWorld(maze), maze.solution).moves);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return new BrokenLinkScreen(errorText(error));
  }
}
