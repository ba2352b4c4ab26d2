import { activeShield, cellOf, pointOf } from '../../maze/status';
import { holdsLetter, quietWalk } from '../../maze/walk';
import { t } from '../../messages/translate';
import { watchGestures, type Offset } from '../../platform/input/gestures';
import { playMoves, refuse, type ActionHost } from './actions';
import { ObjectTip } from './object-tip';

type PointerHost = Pick<ActionHost, 'play' | 'board' | 'hints' | 'texts'> & {
  onAction(action: string): void;
};

/** In CSS pixels. A swipe is one step however long it is, since one step too many can ruin a maze. */
const SWIPE_LENGTH = 22;

function tapCell(host: PointerHost, pointer: Offset): void {
  const { play, board } = host;
  const { world } = play;
  if (host.hints.interrupt()) return;
  if (play.status !== 'playing' || play.isWatching) return host.onAction('pause');
  const point = board.camera.cellAt(pointer);
  if (!point) return;
  const cell = cellOf(world, point);
  const shield = activeShield(world);
  if (world.grid[cell] === shield) return;
  if (world.Shield.number[world.grid[cell]]) return host.onAction('switchShields');

  const { left, top, right, bottom } = board.camera.cellsInSight;
  const walk = quietWalk(world, cell, (other) => {
    const { x, y } = pointOf(world, other);
    return x >= left && x < right && y >= top && y < bottom;
  });
  if (!walk)
    return refuse(
      t(holdsLetter(world, world.Position.cell[shield]) ? 'play.walk.holding' : 'play.walk.noWay'),
    );
  board.effects.ring(point, 1.2, 260);
  playMoves(host, walk);
}

/** Swipe to step, tap a cell to walk there, and tap the other shield to switch. A mouse does the same. */
export function watchPointerPlay(element: HTMLElement, host: PointerHost): void {
  let swiped: Offset | null = null;
  const tip = new ObjectTip(element, host.play, host.board, host.texts);
  watchGestures(element, {
    longPress: (pointer) => tip.show(pointer),
    tap: (pointer) => tapCell(host, pointer),
    drag(by, isFirst) {
      if (isFirst) swiped = { x: 0, y: 0 };
      if (!swiped) return;
      const { x, y } = (swiped = { x: swiped.x + by.x, y: swiped.y + by.y });
      if (Math.hypot(x, y) < SWIPE_LENGTH) return;
      swiped = null;
      if (Math.abs(x) > Math.abs(y)) host.onAction(x < 0 ? 'left' : 'right');
      else host.onAction(y < 0 ? 'up' : 'down');
    },
  });
}
