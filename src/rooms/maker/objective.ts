import type { Word } from '../../maze/maze';
import { anagramsOf } from '../checks/fairness';
import { readLesson } from '../checks/lessons';
import { ONLY_TOWARDS_BLANKS } from '../checks/obvious';
import { isShuffle, type Story } from '../checks/story';
import type { TurnKind } from '../checks/turns';
import { FAMILY } from '../families';
import { codeOf, EXIT_CODE, FLOOR_CODE, isLetterCode, WALL_CODE, type Layout } from '../layout';
import { MAX_PAR } from '../limits';
import type { Ban, Query } from '../search/query';
import type { RoomSearch } from '../search/room-search';
import { ideaOf, lessonOf, type Idea } from './ideas';
import { noClutter, noRival, noWay, type Constraint, type Objective } from './judge';
import { RECIPES } from './mechanics';
import { levelOf, type RoomRequest } from './request';

const LEAST_PUSHES = 6;
const NEAR_EXIT = 6;
const IDEA_SLACK = 5;
/** The most work for one search while annealing. */
const SEARCH_WORK = 2000;

/** All that makes a real puzzle, but for the bot. */
export function hasSubstance({ pushes, pushesOut, moves, inPlace, blanks }: Story): boolean {
  return pushes - pushesOut >= LEAST_PUSHES && moves <= MAX_PAR && inPlace * 3 <= blanks;
}

/** The bot need only spell the word: a room is no less obvious for having its exit cut off afterwards. */
export function botQuery({ world }: RoomSearch, work: number): Query {
  return { fewest: 'acts', work, ban: ONLY_TOWARDS_BLANKS, spelling: world.words[0] };
}

/** What a request asks for beyond a real puzzle. */
export function askedConstraints(
  search: RoomSearch,
  request: RoomRequest,
  extras: string,
  work: number,
): Constraint[] {
  const { spelling } = search.maze.words[0];
  const { mechanic, dictionary = [] } = request;
  const anagrams = anagramsOf(Array.from(spelling + extras, codeOf), spelling.length, dictionary);
  return [
    ...(mechanic
      ? [noWay(search, 6, { work, ban: readLesson(RECIPES[mechanic].lesson, search.maze)! })]
      : []),
    ...(extras ? [noClutter(search, 4, work)] : []),
    noRival(search, 5, work, 0, anagrams),
  ];
}

const askedTurn = ({ mechanic }: RoomRequest): TurnKind | undefined => mechanic && RECIPES[mechanic].turn;

export function ideaIn(search: RoomSearch, request: RoomRequest, story: Story): Idea | null {
  return ideaOf(story, search.bench.layout, askedTurn(request));
}

/** A constraint that the room has an idea, and no way round it that is nearly as short. */
export function needsIdea(search: RoomSearch, request: RoomRequest, work: number): Constraint {
  const bans = new Map<string, Ban>();
  return {
    penalty: 5,
    faults(story, acts) {
      const idea = ideaIn(search, request, story);
      if (!idea) return 1;
      const lesson = lessonOf(idea);
      if (!bans.has(lesson)) bans.set(lesson, readLesson(lesson, search.maze)!);
      const query = { fewest: 'acts', work, below: acts + IDEA_SLACK, ban: bans.get(lesson) } as const;
      return Number(search.find(query).result !== 'none');
    },
  };
}

/** An exit reads best in a wall, and worst in the middle of the floor. */
function openSidesOfExit(layout: Layout, width: number): number {
  const exit = layout.indexOf(EXIT_CODE);
  return [-1, 1, -width, width].filter((step) => layout[exit + step] !== WALL_CODE).length;
}

/** True if the letters, taken in the word's direction, already read as the word. */
function readsAsWord(layout: Layout, width: number, { spelling, direction }: Word): boolean {
  const cells = [...layout.keys()].filter((cell) => isLetterCode(layout[cell]));
  if (direction === 'across') cells.sort((a, b) => (a % width) - (b % width));
  return cells.every((cell, index) => FAMILY[layout[cell]] === FAMILY[spelling.charCodeAt(index)]);
}

const over = (value: number, limit: number): number => Math.max(0, value - limit);

/** Rewards turns of thought up to the level's measure, and never length: the least pushes are only a floor. */
export function objectiveFor(
  search: RoomSearch,
  request: RoomRequest,
  extras: string,
  floorWorth: number,
): Objective {
  const level = levelOf(request);
  const { length } = search.maze.words[0].spelling;
  const mostPushes = Math.round(Math.max(7, length + 2) + level);
  const enoughThought = 8 + 3 * level;
  const turn = askedTurn(request);

  const worth = (story: Story, layout: Layout): number =>
    Math.min(story.score, enoughThought) -
    0.2 * over(story.score, enoughThought + 3) +
    (story.turns.some(({ kind }) => kind === turn) ? 14 : 0) -
    2 * over(LEAST_PUSHES, story.pushes - story.pushesOut) -
    1.5 * over(story.pushes, mostPushes) -
    0.15 * story.pushes -
    0.03 * story.moves -
    0.15 * over(story.moves, 32 + 6 * level) -
    0.15 * over(story.moves, 5 * story.pushes) -
    (request.dictionary && readsAsWord(layout, search.world.width, search.maze.words[0]) ? 3 : 0) -
    0.8 * story.reversals -
    3 * story.pushesOut -
    0.4 * over(story.walkOut, 3) -
    0.4 * openSidesOfExit(layout, search.world.width) -
    1.5 * story.inPlace -
    3 * over(story.inPlace, Math.floor(length / 3)) +
    floorWorth * layout.reduce((floor, code) => floor + Number(code === FLOOR_CODE), 0);

  return {
    work: SEARCH_WORK,
    mostActs: mostPushes + 3,
    workPenalty: 0.003,
    worth,
    isFit: (story) => hasSubstance(story) && !isShuffle(story) && story.walkOut <= NEAR_EXIT,
    constraints: [
      noWay(search, 6, botQuery(search, SEARCH_WORK)),
      needsIdea(search, request, 2 * SEARCH_WORK),
      ...askedConstraints(search, request, extras, 2 * SEARCH_WORK),
    ],
  };
}
