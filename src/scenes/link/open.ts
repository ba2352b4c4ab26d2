import { LinkError, readLink } from '../../formats/link';
import { createMazeWorld } from '../../maze/play';
import { tryMoves } from '../../maze/trial';
import { errorText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { rewriteAddress } from '../../platform/address';
import { receiveMaze } from '../../saves/shared-maze';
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
    tell(t('link.refused'), this.cause, t('link.refusedAdvice'));
  }
}

/** The screen for the code that follows `#/link/`. */
export function openLink(code: string): Screen {
  try {
    const file = readLink(code);
    // Any moves can be watched, whether or not they win.
    return new LinkScreen(receiveMaze(file), tryMoves(createMazeWorld(file.maze), file.maze.solution).moves);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return new BrokenLinkScreen(errorText(error));
  }
}
