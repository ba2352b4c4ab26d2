import { kindOf } from '../../maze/objects';
import { glyphOf } from '../../maze/board';
import { activeShield, cellOf } from '../../maze/status';
import { holdsLetter, quietWalk } from '../../maze/walk';
import { watchGestures, type Offset } from '../../platform/input/gestures';
import { playSound } from '../../platform/sound';
import { toast } from '../../ui/messages';
import type { Board } from '../board/board';
import type { MazeGame } from './maze-game';

/** In CSS pixels. A swipe is one step however long it is, since one step too many can ruin a maze. */
const SWIPE_LENGTH = 22;

function tapCell(game: MazeGame, board: Board, pointer: Offset, act: (action: string) => void): void {
  const { world } = game;
  const point = board.camera.cellAt(pointer);
  if (game.status !== 'playing') return act('pause');
  if (!point) return;
  const cell = cellOf(world, point);
  const shield = activeShield(world);
  if (world.grid[cell] === shield) return;
  if (kindOf(glyphOf(world, world.grid[cell]))?.shield) return act('switchShields');

  const walk = quietWalk(world, cell);
  if (walk) {
    board.effects.ring(point, 1.2, 260);
    return game.playAll(walk);
  }
  playSound('refusal');
  const isHolding = holdsLetter(world, world.Position.cell[shield]);
  toast(
    isHolding
      ? 'The shield is holding a letter. Take one step to let it go.'
      : 'A walk crosses only bare floor, and there is no such way there. Step through fields and push letters yourself.',
  );
}

/** Swipe to step, tap a cell to walk there, and tap the other shield to switch. A mouse does the same. */
export function watchPointerPlay(
  element: HTMLElement,
  game: MazeGame,
  board: Board,
  act: (action: string) => void,
): void {
  let swiped: Offset | null = null;
  watchGestures(element, {
    tap: (pointer) => tapCell(game, board, pointer, act),
    drag(by, isFirst) {
      if (isFirst) swiped = { x: 0, y: 0 };
      if (!swiped) return;
      const { x, y } = (swiped = { x: swiped.x + by.x, y: swiped.y + by.y });
      if (Math.hypot(x, y) < SWIPE_LENGTH) return;
      swiped = null;
      if (Math.abs(x) > Math.abs(y)) act(x < 0 ? 'left' : 'right');
      else act(y < 0 ? 'up' : 'down');
    },
  });
}
