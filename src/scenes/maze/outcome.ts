import type { Game } from '../../game/game';
import type { MazeEvent } from '../../maze/events';
import { kindOf } from '../../maze/objects';
import { activeShieldNumber, movesLeft, statusOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { t } from '../../messages/translate';
import { el, type Child } from '../../ui/dom';
import { toast } from '../../ui/messages';
import { isSingleRoom } from './single-room';

export type Position = Pick<Game, 'world' | 'status' | 'moves' | 'own' | 'isWatching'>;

/** What the prompt says about any position but the player's own win. */
export function outcomeOf(game: Position): { heading: string; lines: Child[] } {
  const { world, status, own } = game;
  const moves = game.moves.length;
  const outcome = (heading: string, text: string): ReturnType<typeof outcomeOf> => ({
    heading,
    lines: [el('p', {}, text)],
  });
  if (game.isWatching) return outcome(t('play.replay.ended'), t('play.replay.result', { status, moves }));
  if (status === 'playing' && isSingleRoom(world.maze))
    return outcome(t('play.paused.heading'), t('room.paused', { moves, par: world.maze.solution.length }));
  if (status === 'playing') {
    const values = { move: moves, total: own.line.length, left: movesLeft(world) };
    return outcome(
      t('play.paused.heading'),
      t(own.line.length > moves ? 'play.paused.within' : 'play.paused.at', values),
    );
  }
  if (activeShieldNumber(world) !== null)
    return outcome(t('play.outOfMoves.heading'), t('play.outOfMoves.advice'));
  return outcome(
    t(world.shields[1] && world.shields[2] ? 'play.lost.both' : 'play.lost.one'),
    t('play.lost.advice'),
  );
}

/** Losing one shield of two does not end the game, and is easy to miss as the view moves to the other. */
export function tellOfLostShield(events: readonly MazeEvent[], world: MazeWorld): void {
  const lost = events.find((event) => event.type === 'removed' && kindOf(event.glyph)!.shield);
  if (lost?.type !== 'removed' || statusOf(world) !== 'playing') return;
  toast(t('play.shieldDestroyed', { shield: lost.glyph }));
}
