import { expect, test } from 'vitest';
import { dictionaryOf } from '../../../scripts/rooms/dictionary';
import { behavioursIn, behavioursOf } from '../../../src/rooms/behaviours';
import { CHECK_WORK, checkRoom } from '../../../src/rooms/checks/check-room';
import { RoomSearch } from '../../../src/rooms/search/room-search';
import { ROOMS, taughtBy } from './rooms';

const dictionary = await dictionaryOf('en');

test.each(ROOMS)(
  '$file passes every check that it is not excused',
  { timeout: 120_000 },
  ({ maze, notes, warnings, chapter }) => {
    expect([...warnings, ...notes.unreadable]).toEqual([]);
    expect(notes.lessons.length + Object.keys(notes.exceptions).length).toBeGreaterThan(0);
    const { faults, solution } = checkRoom(maze, { notes, dictionary });
    expect(faults).toEqual([]);
    expect(maze.solution).toHaveLength(solution.length);

    // The shortest way may brush against something of a later chapter, if there is a way that does not.
    const isLater = (behaviour) => !taughtBy(chapter).includes(behaviour);
    const later = behavioursOf(maze).filter(isLater);
    if (later.length === 0) return;
    const ban = { needsEvents: true, forbids: ({ events }) => behavioursIn(events).some(isLater) };
    const { result } = new RoomSearch(maze).find({ fewest: 'acts', work: CHECK_WORK, ban });
    expect(result, `a way without ${later}`).toBe('found');
  },
);
