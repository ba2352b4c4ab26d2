import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../../../src/game/game';
import { createMazeWorld } from '../../../src/maze/play';
import { restoreBackup, writeBackup } from '../../../src/saves/backup';
import { resumption } from '../../../src/saves/campaign';
import { StoredGame } from '../../../src/saves/game-store';
import { findEntry } from '../../../src/saves/library';
import { metBehaviours, recordMet } from '../../../src/saves/met';
import { fakeStorage } from '../fake-storage';

const stored = fakeStorage();
let clock = 0;

function play(id, moves = Infinity) {
  const { maze } = findEntry(id);
  new Game(createMazeWorld(maze), new StoredGame(id, maze), () => ++clock).play(
    maze.solution.slice(0, moves),
  );
}

test('Continue leads to the game last under way, or else to the next unsolved room', () => {
  const leadsTo = () => [resumption().listing.id, resumption().moves];
  expect(leadsTo()).toEqual(['rooms/1', 0]);
  play('rooms/1');
  expect(leadsTo()).toEqual(['rooms/2', 0]);
  play('rooms/2', 3);
  expect(leadsTo()).toEqual(['rooms/2', 3]);
  play('xor/1', 2);
  expect(leadsTo()).toEqual(['xor/1', 2]);
  play('rooms/3');
  expect(leadsTo(), 'a skipped room does not call the player back').toEqual(['rooms/4', 0]);
  play('rooms/72');
  expect(leadsTo(), 'until the others have run out').toEqual(['rooms/2', 3]);
});

test('a player who has solved the first eleven chapters is led to the twelfth, whichever room came last', () => {
  for (let number = 1; number <= 66; number++) play(`rooms/${number}`);
  expect(resumption().listing.id).toBe('rooms/67');
  play('rooms/12');
  expect(resumption().listing.id).toBe('rooms/67');
});

test('the loops that were seen open from version 1, and a backup adds to them', () => {
  stored.set('xorgramana/met/behaviours', readFileSync('test/data/stored/met-1.json', 'utf8'));
  const backup = writeBackup();
  stored.clear();
  recordMet(['blast']);
  restoreBackup(backup);
  expect(metBehaviours()).toEqual(['blast', 'push', 'slide']);
});
