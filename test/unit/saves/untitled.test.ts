import { afterEach, expect, test } from 'vitest';
import { emptyMaze, paint } from '../../../src/editor/grid';
import { finished } from '../../../src/editor/review';
import { MESSAGE_LANGUAGES } from '../../../src/messages/locales';
import { loadMessages, setPageLanguage, t } from '../../../src/messages/translate';
import { shownPackName } from '../../../src/messages/untitled';
import { startDraft } from '../../../src/saves/drafts';
import { listGroups } from '../../../src/saves/groups';
import { importedMaze, keepMaze } from '../../../src/saves/imported';
import { keepPack } from '../../../src/saves/keep-pack';
import { listingsOf } from '../../../src/saves/shelves';
import { fakeStorage } from '../fake-storage';

fakeStorage();

const draft = paint(paint(emptyMaze(5, 3), [{ x: 1, y: 1 }], '1'), [{ x: 3, y: 1 }], '>');

async function speak(language) {
  await loadMessages('first', language);
  setPageLanguage(language);
}

afterEach(() => setPageLanguage('en'));

test.each(MESSAGE_LANGUAGES)(
  'a draft with no title leaves the %s editor in no language',
  async (language) => {
    await speak(language);
    expect(finished(draft).title).toBe('Untitled');
    expect(startDraft(finished(draft)).maze).toEqual(draft);
  },
);

test.each(['Untitled', 'Sans titre', 'Senza titolo'])(
  'a maze that came as %s is named in each language',
  async (title) => {
    const key = keepMaze({ ...draft, title });
    expect(importedMaze(key)).toEqual({ ...draft, title });
    expect(keepMaze(finished(draft))).toBe(key);
    keepMaze({ ...draft, title });
    for (const language of MESSAGE_LANGUAGES) {
      await speak(language);
      expect(listingsOf('imported').map((listing) => listing.title)).toEqual([t('menu.untitled')]);
    }
  },
);

test('a pack with no name is one pack, whichever language it came in', async () => {
  for (const name of ['My mazes', 'I miei labirinti']) keepPack(name, [finished(draft)]);
  await speak('fr');
  expect(listGroups().map(({ name }) => shownPackName(name))).toEqual(['Mes labyrinthes']);
  expect(shownPackName('Short walks')).toBe('Short walks');
});
