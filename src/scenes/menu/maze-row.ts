import { Check, Film, Medal, Trash2 } from 'lucide';
import { picture } from '../../art/picture';
import { paintThumbnail } from '../../art/thumbnail';
import { readMaze } from '../../formats/read-maze';
import { attemptAt } from '../../maze/history';
import { navigate } from '../../platform/address';
import { gameId, loadGame } from '../../saves/games';
import { forgetMaze } from '../../saves/imported';
import { addressOf, type MazeEntry } from '../../saves/library';
import { parOf, standingOf, type Standing } from '../../saves/progress';
import { button, icon } from '../../ui/button';
import { el } from '../../ui/dom';
import { ask } from '../dialogs/dialog';
import { MazeScreen } from '../maze/maze-screen';
import { OUTDATED_REPLAY } from '../open-files';
import { stage } from '../stage';
import { selectInMenu } from './selection';

function stateText({ id, maze }: MazeEntry, { best, isBestOutdated }: Standing): string {
  const game = loadGame(gameId(id, maze));
  const played = game && game.status !== 'won' ? game.cursor - attemptAt(game).start : 0;
  const par = parOf(maze);
  const solved = isBestOutdated
    ? 'Solved on an earlier version'
    : `Best ${best?.moves.length}${best?.helped ? ', with help' : ''}`;
  return [
    best && solved,
    played > 0
      ? `${game!.status === 'lost' ? 'Lost' : 'Under way'} at move ${played}`
      : !best && 'Not started',
    par && `Par ${par}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function watchBest(entry: MazeEntry, { best, isBestOutdated }: Standing): void {
  const watch = { moves: best!.moves, isOwn: !best!.helped };
  if (!isBestOutdated) return navigate(addressOf(entry), { watch });
  const screen: MazeScreen = new MazeScreen({
    maze: readMaze(best!.maze).maze,
    watch,
    notice: OUTDATED_REPLAY,
    leave: { label: 'Quit to the menu', run: () => stage.close(screen) },
  });
  stage.push(screen);
}

function confirmRemoval({ key, maze }: MazeEntry, onRemoved: () => void): void {
  const remove = (): void => {
    forgetMaze(key);
    onRemoved();
  };
  ask({
    heading: `Remove “${maze.title}”?`,
    body: ['Your progress in it goes too. The file that it came from is not touched.'],
    answers: [{ label: 'Keep it' }, { label: 'Remove', look: 'danger', onPress: remove }],
  });
}

export function mazeRow(entry: MazeEntry, onRemoved: () => void): HTMLElement {
  const { id, set, key, maze } = entry;
  const standing = standingOf(id, maze);
  const badge = standing.hasMedal ? { shape: Medal, name: 'Medal' } : { shape: Check, name: 'Solved' };
  const link = el(
    'a',
    { class: 'maze-link', href: addressOf(entry), 'data-id': id, onfocus: () => selectInMenu(id) },
    picture((brush) => paintThumbnail(brush, maze), 54),
    el(
      'span',
      { class: 'maze-names' },
      el('strong', {}, set === 'imported' ? maze.title : `${key}. ${maze.title}`),
      el('span', { class: 'muted' }, stateText(entry, standing)),
    ),
    standing.best &&
      el(
        'span',
        {
          class: `badge ${badge.name.toLowerCase()}`,
          role: 'img',
          'aria-label': badge.name,
          title: badge.name,
        },
        icon(badge.shape),
      ),
  );
  return el(
    'li',
    {},
    link,
    standing.best &&
      button({
        label: `Watch your best replay of ${maze.title}`,
        icon: Film,
        look: 'icon',
        onPress: () => watchBest(entry, standing),
      }),
    set === 'imported' &&
      button({
        label: `Remove ${maze.title}`,
        icon: Trash2,
        look: 'icon',
        onPress: () => confirmRemoval(entry, onRemoved),
      }),
  );
}
