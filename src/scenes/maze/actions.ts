import type { Game } from '../../game/game';
import { MAX_MOVE_LIST, type Move } from '../../maze/moves';
import { currentRoom, movesBeforeDisturbing } from '../../maze/rooms';
import { MAP_QUARTERS } from '../../maze/world';
import { t } from '../../messages/translate';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { playSound } from '../../platform/sound';
import { changeSettings, settings } from '../../saves/settings';
import { toast } from '../../ui/messages';
import type { Hints } from '../hints/hints';
import { MapScreen } from '../map/map-screen';
import type { Screen } from '../screen';
import { openHelp, openOptions, toggleMute } from '../shared-actions';
import type { BoardHost } from './board-overlay';
import { ExplainScreen } from './explain-screen';
import { shieldPoint } from './guidance';
import { LookScreen } from './look-screen';

/** What the actions of play act on. */
export interface ActionHost extends BoardHost {
  readonly play: Game;
  readonly hints: Pick<Hints, 'next' | 'rewind' | 'interrupt'>;
  readonly isAnimating: boolean;
  openOverlay(overlay: Screen): void;
  openPrompt(): void;
}

type Handler = (host: ActionHost, isRepeat: boolean) => void;

export function refuse(why: string): void {
  playSound('refusal');
  toast(why);
}

/** The player's own steps, from a key, a swipe or a tap. */
export function playMoves({ play }: Pick<ActionHost, 'play'>, moves: string): void {
  if (play.play(moves) < moves.length && play.isFull) refuse(t('play.full', { limit: MAX_MOVE_LIST }));
}

const move =
  (made: Move): Handler =>
  (host, isRepeat) => {
    if (host.play.status !== 'playing' || host.play.isWatching) {
      if (!host.isAnimating && !isRepeat) host.openPrompt();
      return;
    }
    // A key held against a wall bumps it once.
    if (!isRepeat || host.play.accepts(made)) playMoves(host, made);
  };

/** With a replay on the board, the action only returns to the player's game, which they could not see. */
const onOwnGame =
  (handler: Handler): Handler =>
  (host, isRepeat) => {
    if (!host.play.isWatching) return handler(host, isRepeat);
    host.play.stopWatching();
    toast(t('play.replay.left'));
  };

const threshold =
  (cells: 1 | 2 | 3): Handler =>
  () => {
    changeSettings({ threshold: cells });
    toast(t('play.threshold', { cells }));
  };

const HANDLERS: Partial<Record<MazeAction, Handler>> = {
  up: move('u'),
  down: move('d'),
  left: move('l'),
  right: move('r'),
  switchShields: move('s'),
  threshold1: threshold(1),
  threshold2: threshold(2),
  threshold3: threshold(3),
  pause: (host) => host.openPrompt(),
  rewind: onOwnGame(({ hints }) => hints.rewind()),
  hint: onOwnGame(({ hints }) => hints.next()),
  options: () => openOptions(),
  mute: toggleMute,
  help: ({ play }) => openHelp(play.world.maze),

  undo: onOwnGame(({ play }, isRepeat) => {
    // A held key stops at the start, rather than running on through a restart into the attempt before.
    if (isRepeat && play.moves === '') return;
    if (play.undo()) playSound('undo');
    else refuse(t('play.nothingToUndo'));
  }),
  redo: onOwnGame(({ play }, isRepeat) => {
    if (!play.redo() && !isRepeat) refuse(t('play.nothingToRedo'));
  }),
  restart: onOwnGame(({ play }) => {
    if (!play.restart()) return;
    playSound('undo');
    toast(t('play.restarted'), play.changed);
  }),
  restartRoom: onOwnGame(({ play }) => {
    const room = currentRoom(play.world);
    if (!room) return refuse(t('play.room.none'));
    const keep = movesBeforeDisturbing(play.world.maze, play.moves, room);
    if (keep === null || !play.jumpBack(keep)) return refuse(t('play.room.untouched'));
    playSound('undo');
    toast(t('play.room.restarted'), play.changed);
  }),
  arrows() {
    changeSettings({ arrows: !settings().arrows });
    toast(t(settings().arrows ? 'play.arrowsOn' : 'play.arrowsOff'));
  },
  map(host) {
    const { play, board } = host;
    if (play.world.counters[MAP_QUARTERS] === 0) return refuse(t('play.map.needsPiece'));
    board.catchUp();
    board.camera.jump();
    host.openOverlay(new MapScreen(play.world, board.camera));
  },
  explain(host) {
    if (host.play.moves === '') refuse(t('play.explain.needsMove'));
    else host.openOverlay(new ExplainScreen(host.play, host));
  },
  look(host) {
    const shield = shieldPoint(host.play.world);
    if (shield) host.openOverlay(new LookScreen(host.play.world, host, shield));
  },
};

/** Any input stops "show me". These go on to act as well, and the others would act on a position still unseen. */
const ACT_AFTER_SHOWING: readonly string[] = ['undo', 'rewind', 'pause', 'mute', 'fullScreen'];

/** Returns false for an action that is not the maze's own. */
export function performAction(host: ActionHost, action: string, isRepeat: boolean): boolean {
  if (host.hints.interrupt() && !ACT_AFTER_SHOWING.includes(action)) return true;
  const handler = HANDLERS[action as MazeAction];
  handler?.(host, isRepeat);
  return handler !== undefined;
}
