import { FileError } from '../../formats/errors';
import { writeReplay } from '../../formats/maze-writer';
import type { Game } from '../../game/game';
import { errorText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { shownTitle } from '../../messages/untitled';
import { downloadText, fileNameFor } from '../../platform/share';
import { toast } from '../../ui/messages';
import { tell } from '../dialogs/dialog';

/** Downloads the replay that is being watched, or else the player's own game. `origin` is the maze's id. */
export function saveReplay({ mode, own, world }: Pick<Game, 'mode' | 'own' | 'world'>, origin: string): void {
  const moves =
    mode.kind === 'watching' ? mode.replay.moves.slice(0, mode.replay.end) : own.moves || own.line;
  if (moves === '') return toast(t('play.replay.nothingToSave'));
  try {
    downloadText(
      `${fileNameFor(shownTitle(world.maze.title))}.replay`,
      writeReplay(world.maze, moves, origin),
    );
    toast(t('play.replay.saved', { moves: moves.length }));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    tell(t('play.replay.notSaved'), errorText(error));
  }
}
