import { readMoveList } from '../../formats/move-list';
import { FormatError } from '../../formats/reading';
import type { Game } from '../../game/game';
import { MAX_MOVE_LIST } from '../../maze/moves';
import { createMazeWorld } from '../../maze/play';
import { tryMoves } from '../../maze/trial';
import { moveFaultText, reasonText } from '../../messages/faults';
import { t } from '../../messages/translate';
import { button } from '../../ui/button';
import { el, setText } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { Dialog, tell } from '../dialogs/dialog';
import { stage } from '../stage';

function playList(game: Game, list: string, fromStart: boolean): void {
  const { moves, fault } = tryMoves(fromStart ? createMazeWorld(game.world.maze) : game.world, list);
  if (moves && fromStart) game.restart();
  const played = { moves: game.play(moves, 'list') };
  const cause =
    played.moves < moves.length ? t('play.full', { limit: MAX_MOVE_LIST }) : fault && moveFaultText(fault);
  if (cause) tell(t('play.paste.failed'), cause, t('play.paste.undoable', played));
  else toast(t('play.paste.played', played));
}

/** Takes a move list and plays it on the maze. */
export class PasteDialog extends Dialog {
  constructor(
    private readonly play: Game,
    private readonly text = '',
  ) {
    super('paste');
  }

  create(): void {
    const field = el(
      'textarea',
      { rows: 4, spellcheck: 'false', autocapitalize: 'off', 'aria-label': t('play.paste.field') },
      this.text,
    );
    const fault = el('p', { class: 'fault', role: 'alert' });
    const submit = (fromStart: boolean): void => {
      try {
        const list = readMoveList(field.value);
        if (list === '') return setText(fault, t('play.paste.empty'));
        stage.pop();
        playList(this.play, list, fromStart);
      } catch (error) {
        if (!(error instanceof FormatError)) throw error;
        setText(fault, reasonText(error));
      }
    };
    const isUnderWay = this.play.moves !== '' && this.play.status === 'playing';
    const start = button({
      label: t(isUnderWay ? 'play.paste.fromStart' : 'play.paste.play'),
      look: 'primary',
      onPress: () => submit(true),
    });
    start.toggleAttribute('data-autofocus', this.text !== '');
    this.showPanel(
      t('play.paste.heading'),
      el('p', { class: 'muted' }, t('play.paste.advice')),
      field,
      fault,
      el(
        'div',
        { class: 'button-row' },
        start,
        isUnderWay && button({ label: t('play.replay.playFromHere'), onPress: () => submit(false) }),
        button({ label: t('play.cancel'), onPress: () => this.goBack() }),
      ),
    );
  }
}

/** Plays a clean list on a maze that has not been started, and otherwise asks. */
export function pasteMoves(game: Game, text: string): void {
  game.stopWatching();
  const isClean = text.length <= MAX_MOVE_LIST && /^[lruds\s]+$/i.test(text) && text.trim() !== '';
  if (isClean && game.moves === '') playList(game, readMoveList(text), true);
  else stage.push(new PasteDialog(game, text));
}
