import { counted } from '../../maze/describe';
import type { Move } from '../../maze/moves';
import { MAP_QUARTERS } from '../../maze/world';
import type { MazeAction } from '../../platform/input/contexts/maze';
import { playSound } from '../../platform/sound';
import { changeSettings, settings } from '../../saves/settings';
import { toast } from '../../ui/messages';
import { MapScreen } from '../map/map-screen';
import { openHelp, openOptions, toggleMute } from '../shared-actions';
import { stage } from '../stage';
import { ExplainScreen } from './explain-screen';
import { shieldPoint } from './guidance';
import { LookScreen } from './look-screen';
import type { MazeScreen } from './maze-screen';

type Handler = (maze: MazeScreen, isRepeat: boolean) => void;

function refuse(why: string): void {
  playSound('refusal');
  toast(why);
}

const move =
  (made: Move): Handler =>
  (maze, isRepeat) => {
    const { play } = maze;
    if (play.status !== 'playing') {
      if (!maze.isAnimating && !isRepeat) maze.openPrompt();
      return;
    }
    // A key held against a wall bumps it once.
    if (isRepeat && !play.accepts(made)) return;
    maze.continueHere();
    play.play(made);
  };

const threshold =
  (cells: 1 | 2 | 3): Handler =>
  () => {
    changeSettings({ threshold: cells });
    toast(`Edge threshold ${cells}: the view scrolls ${counted(cells, 'cell')} from its edge.`);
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
  pause: (maze) => maze.openPrompt(),
  rewind: (maze) => maze.hints.rewind(),
  options: openOptions,
  mute: toggleMute,
  help: (maze) => openHelp(maze.visit.maze),

  undo(maze, isRepeat) {
    // A held key stops at the start, rather than running on through a restart into the attempt before.
    if (isRepeat && maze.play.history.moves === '') return;
    maze.continueHere();
    if (maze.play.undo()) playSound('undo');
    else refuse('There is nothing to undo.');
  },
  redo(maze, isRepeat) {
    maze.continueHere();
    if (!maze.play.redo() && !isRepeat) refuse('There is nothing to redo.');
  },
  restart(maze) {
    if (maze.play.history.moves === '') return;
    maze.continueHere();
    maze.play.restart();
    playSound('undo');
    toast('Restarted. Undo takes you back.');
  },
  hint(maze) {
    maze.continueHere();
    maze.hints.next();
  },
  arrows() {
    changeSettings({ arrows: !settings().arrows });
    toast(`Behaviour arrows are ${settings().arrows ? 'on' : 'off'}.`);
  },
  map(maze) {
    if (maze.play.world.counters[MAP_QUARTERS] === 0)
      return refuse('You need a map piece first. Each one reveals a quarter of the map.');
    maze.board.catchUp();
    maze.board.camera.jump();
    stage.push(new MapScreen(maze.play.world, maze.board.camera));
  },
  explain(maze) {
    if (maze.play.history.moves === '') refuse('Make a move first, and this will take it apart for you.');
    else stage.push(new ExplainScreen(maze));
  },
  look(maze) {
    const shield = shieldPoint(maze.play.world);
    if (shield) stage.push(new LookScreen(maze, shield));
  },
};

/** Returns false for an action that is not the maze's own. */
export function performAction(maze: MazeScreen, action: string, isRepeat: boolean): boolean {
  const handler = HANDLERS[action as MazeAction];
  handler?.(maze, isRepeat);
  return handler !== undefined;
}
