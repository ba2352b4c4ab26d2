import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { writeMaze } from '../../src/formats/maze-writer';
import { readMaze } from '../../src/formats/read-maze';
import { fingerprint } from '../../src/maze/fingerprint';

// Games of format version 1 name their maze only by its fingerprint. This files the mazes of that release under theirs.

const RELEASE = 'f0a940b';
const git = (...words: string[]): string => execFileSync('git', words, { encoding: 'utf8' });

const mazes = git('ls-tree', '-r', '--name-only', RELEASE, 'levels')
  .trim()
  .split('\n')
  .map((path) => readMaze(git('show', `${RELEASE}:${path}`)).maze);
const archive = Object.fromEntries(mazes.map((maze) => [fingerprint(maze), writeMaze(maze)]));
writeFileSync('levels/archive/version-1.json', `${JSON.stringify(archive, null, 2)}\n`);
