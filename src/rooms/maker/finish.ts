import type { Maze } from '../../maze/maze';
import { scramble } from '../../solver/hash';
import { isShuffle, storyOf } from '../checks/story';
import { rowsOf } from '../layout';
import { generousLimit } from '../limits';
import { RoomSearch } from '../search/room-search';
import type { Candidate } from './anneal';
import type { MadeRoom, RoomRequest } from './request';
import { askedConstraints, botQuery, hasSubstance, ideaIn, needsIdea } from './objective';
import { hasSpareBomb, trimmed, withoutPockets } from './tidy';

const CHECK_WORK = 100_000;

/** A number, since any name could hint at the word, and would be in one language. */
function titleOf(grid: readonly string[]): string {
  const hash = [...grid.join('')].reduce((sum, glyph) => scramble(sum + glyph.charCodeAt(0)), 0);
  return `#${1000 + ((hash >>> 0) % 9000)}`;
}

/** Tidies a winnable layout, spends up to `proofWork` on its par, and checks the room as it will be played. */
export function finish(
  empty: Maze,
  { layout, score, isSound }: Candidate,
  { request, extras, proofWork }: { request: RoomRequest; extras: string; proofWork: number },
): MadeRoom | null {
  const width = empty.grid[0].length;
  const isKept = request.outline !== undefined || hasSpareBomb(extras);
  const room = isKept
    ? { ...empty, grid: rowsOf(layout, width) }
    : trimmed({ ...empty, grid: rowsOf(withoutPockets(layout, width), width) });
  const search = new RoomSearch(room);
  const simplest = search.find({ fewest: 'acts', work: CHECK_WORK });
  if (simplest.result !== 'found') return null;
  const shorter = search.find({ fewest: 'moves', work: proofWork, below: simplest.moves.length });
  const solution = shorter.result === 'found' ? shorter.moves : simplest.moves;
  const story = storyOf(search.bench, solution);
  const simplestStory = storyOf(search.bench, simplest.moves);
  const isRealPuzzle =
    hasSubstance(story) &&
    hasSubstance({ ...simplestStory, moves: solution.length }) &&
    search.find(botQuery(search, CHECK_WORK)).result === 'none';
  const hasIdea = needsIdea(search, request, CHECK_WORK).faults(simplestStory, simplest.cost) === 0;
  const isAsAsked =
    hasIdea &&
    isRealPuzzle &&
    isSound &&
    !isShuffle(story) &&
    askedConstraints(search, request, extras, CHECK_WORK).every(
      (constraint) => constraint.faults(story, simplest.cost) === 0,
    );
  return {
    maze: { ...room, title: titleOf(room.grid), moves: generousLimit(solution.length), solution },
    story,
    idea: hasIdea ? ideaIn(search, request, simplestStory) : null,
    isParProved: shorter.result !== 'unknown',
    isRealPuzzle,
    isAsAsked,
    score,
  };
}
