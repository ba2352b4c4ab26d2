import { digest, fingerprint } from '../maze/fingerprint';
import type { Maze } from '../maze/maze';
import { shownPackName } from '../messages/untitled';
import { updateRecord } from '../platform/records';
import { nextTime } from './fields';
import { GROUPS } from './groups';
import { keepMaze, mendKeptMazes } from './imported';

/**
 * Keeps the mazes of one file as a named group, and returns their keys. A pack with the name of a group and a maze
 * in common with it is a new edition: progress carries over, and mazes that it has dropped stay as single ones.
 */
export function keepPack(name: string, mazes: readonly Maze[]): string[] {
  const versions = mazes.map(fingerprint);
  const kept = mendKeptMazes();
  const earlier = kept.find(
    ({ group, summary }) =>
      group &&
      shownPackName(group.name) === shownPackName(name) &&
      versions.includes(summary?.fingerprint ?? ''),
  )?.group;
  const id = earlier?.id ?? digest(`${name} ${versions}`);
  const members = kept.filter(({ group }) => group?.id === id);

  const keys = new Set<string>();
  mazes.forEach((maze, index) => {
    const twins = members.filter(
      ({ key, summary }) => !keys.has(key) && summary?.fingerprint === versions[index],
    );
    const twin = twins.find(({ summary }) => summary?.title === maze.title) ?? twins[0];
    let key = twin?.key ?? digest(`${id} ${versions[index]} ${maze.title}`);
    while (keys.has(key)) key = digest(key);
    keys.add(keepMaze(maze, key));
  });
  const now = nextTime();
  updateRecord(GROUPS, id, (group) => ({
    name,
    keys: [...keys],
    addedAt: group?.addedAt ?? now,
    changedAt: now,
  }));
  return [...keys];
}
