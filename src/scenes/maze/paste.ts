import { readMoveList } from '../../formats/move-list';
import { FormatError } from '../../formats/reading';
import { counted } from '../../maze/describe';
import { MAX_MOVE_LIST } from '../../maze/moves';
import { createMazeWorld } from '../../maze/play';
import { tryMoves } from '../../maze/trial';
import { moveFaultText, reasonText } from '../../messages/faults';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { Dialog, tell } from '../dialogs/dialog';
import { stage } from '../stage';
import type { MazeGame } from './maze-game';

function playList(game: MazeGame, list: string, fromStart: boolean): void {
  const { moves, fault } = tryMoves(fromStart ? createMazeWorld(game.world.maze) : game.world, list);
  if (moves) {
    if (fromStart) game.restart();
    game.markHelped();
    game.playAll(moves);
  }
  if (fault)
    tell(
      'The move list went wrong',
      moveFaultText(fault),
      `${counted(moves.length, 'move')} of it can be undone.`,
    );
  else toast(`Played ${counted(moves.length, 'move')}.`);
}

/** Takes a move list and plays it on the maze. */
export class PasteDialog extends Dialog {
  constructor(
    private readonly play: MazeGame,
    private readonly text = '',
  ) {
    super('paste');
  }

  create(): void {
    const field = el(
      'textarea',
      { rows: 4, spellcheck: 'false', autocapitalize: 'off', 'aria-label': 'Moves' },
      this.text,
    );
    const fault = el('p', { class: 'fault', role: 'alert' });
    const submit = (fromStart: boolean): void => {
      try {
        const list = readMoveList(field.value);
        if (list === '') return setText(fault, 'There are no moves yet.');
        stage.pop();
        playList(this.play, list, fromStart);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        setText(fault, reasonText(error));
      }
    };
    const isUnderWay = this.play.history.moves !== '' && this.play.status === 'playing';
    const start = button({
      label: isUnderWay ? 'Play from the start' : 'Play',
      look: 'primary',
      onPress: () => submit(true),
    });
    start.toggleAttribute('data-autofocus', this.text !== '');
    this.showPanel(
      'Play a move list',
      el(
        'p',
        { class: 'muted' },
        'l, r, u and d step, and s switches shields. A win by a pasted list is marked as helped.',
      ),
      field,
      fault,
      el(
        'div',
        { class: 'button-row' },
        start,
        isUnderWay && button({ label: 'Play from here', onPress: () => submit(false) }),
        button({ label: 'Cancel', onPress: () => this.goBack() }),
      ),
    );
  }
}

/** Plays a clean list on a maze that has not been started, and otherwise asks. */
export function pasteMoves(game: MazeGame, text: string): void {
  const isClean = text.length <= MAX_MOVE_LIST && /^[lruds\s]+$/i.test(text) && text.trim() !== '';
  if (isClean && game.history.moves === '') playList(game, readMoveList(text), true);
  else stage.push(new PasteDialog(game, text));
}
