import { recordIds } from '../../platform/records';
import { GAMES, loadGame } from '../../saves/games';
import type { MazeSet } from '../../saves/library';

let set: MazeSet | null = null;
const chosen = new Map<MazeSet, string>();

/** The menu opens on this maze next. */
export function selectInMenu(id: string): void {
  set = id.split('/')[0] as MazeSet;
  chosen.set(set, id);
}

export function selectSet(wanted: MazeSet): void {
  set = wanted;
}

function lastPlayed(): string {
  const games = recordIds(GAMES).map((id) => ({ id, playedAt: loadGame(id)?.playedAt ?? 0 }));
  const id = games.sort((a, b) => b.playedAt - a.playedAt)[0]?.id.split('@')[0] ?? '';
  return /^(xor|xorgramana|imported)\//.test(id) ? id : 'xorgramana/1';
}

/** At first, the maze that was played last. */
export function selection(): { set: MazeSet; id: string | undefined } {
  if (!set) selectInMenu(lastPlayed());
  return { set: set!, id: chosen.get(set!) };
}
