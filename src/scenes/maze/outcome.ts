import { Medal } from 'lucide';
import { counted } from '../../maze/describe';
import type { MazeEvent } from '../../maze/events';
import { kindOf } from '../../maze/objects';
import { activeShieldNumber, movesLeft, statusOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { nameOf } from '../../messages/describe';
import { parOf } from '../../saves/progress';
import { icon } from '../../ui/button';
import { el, type Child } from '../../ui/dom';
import { toast } from '../../ui/messages';
import type { MazeGame } from './maze-game';

function winLines(game: MazeGame): Child[] {
  const used = game.history.moves.length;
  const par = parOf(game.world.maze);
  const { previousBest, wasHelped } = game;
  const record =
    previousBest === null || used === previousBest
      ? ''
      : used < previousBest
        ? 'That is a new best.'
        : `Your best is ${previousBest}.`;
  const summary = `Solved in ${counted(used, 'move')}${wasHelped ? ', with help' : ''}. ${par ? `Par is ${par}.` : ''} ${record}`;
  const hasMedal = par !== null && used <= par && !wasHelped;
  return [
    el('p', {}, summary),
    hasMedal &&
      el(
        'p',
        { class: 'medal' },
        icon(Medal),
        used < par ? 'A medal: you beat par!' : 'A medal: you met par!',
      ),
  ];
}

/** What the prompt says about the position. `isWatched` means that a replay led there, and not the player. */
export function outcomeOf(game: MazeGame, isWatched: boolean): { heading: string; lines: Child[] } {
  const { world, history, status } = game;
  const line = (text: string): Child[] => [el('p', {}, text)];
  if (status === 'won' && isWatched) {
    return {
      heading: 'The replay has ended',
      lines: line(`It wins in ${counted(history.moves.length, 'move')}.`),
    };
  }
  if (status === 'won') return { heading: 'You escaped!', lines: winLines(game) };
  if (status === 'playing') {
    const ahead = history.line.length > history.moves.length ? ` of ${history.line.length}` : '';
    return {
      heading: 'Paused',
      lines: line(`At move ${history.moves.length}${ahead}, with ${counted(movesLeft(world), 'move')} left.`),
    };
  }
  if (activeShieldNumber(world) !== null) {
    return { heading: 'Out of moves', lines: line('Undo and find a shorter way, or start again.') };
  }
  const heading = world.shields[1] && world.shields[2] ? 'Both shields are lost' : 'Your shield is lost';
  return { heading, lines: line('Nothing is final: undo the move, see why it happened, or start again.') };
}

/** Losing one shield of two does not end the game, and is easy to miss as the view moves to the other. */
export function tellOfLostShield(events: readonly MazeEvent[], world: MazeWorld): void {
  const lost = events.find((event) => event.type === 'removed' && kindOf(event.glyph)!.shield);
  if (lost?.type !== 'removed' || statusOf(world) !== 'playing') return;
  toast(
    `The ${nameOf(lost.glyph, world.maze.rules)} is destroyed, and the other takes over. Undo brings it back.`,
  );
}
