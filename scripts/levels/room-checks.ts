import { findGlyph, type Point } from '../../src/maze/maze';
import { ruleSetOf } from '../../src/maze/rule-sets';
import { cellOf, isAlive, pointOf } from '../../src/maze/status';
import type { MazeWorld } from '../../src/maze/world';
import { clutterOf } from '../../src/rooms/checks/clutter';
import { ONLY_TOWARDS_BLANKS } from '../../src/rooms/checks/obvious';
import { isShuffle, storyOf, type Story } from '../../src/rooms/checks/story';
import { codeOf, MAX_CELLS, type Layout } from '../../src/rooms/layout';
import type { Answer, Query } from '../../src/rooms/search/query';
import { RoomSearch } from '../../src/rooms/search/room-search';
import { worldAfter } from '../../src/solver/strategies';
import type { CutOut } from './cut-out';

export interface Findings {
  /** Of the stored solution's part in the room. */
  story: Story;
  isShuffle: boolean;
  /** The searches, or null if the room is too large for them or does not stand alone. */
  searched: { shorter: Answer; obvious: Answer; clutter: Point[]; unsettled: Point[] } | null;
}

const shieldsAlive = (world: MazeWorld): number => Number(isAlive(world, 1)) + Number(isAlive(world, 2));

/** Counts masks, for Xor's exit, and loses no shield that the rest of the maze may need. */
class CutOutSearch extends RoomSearch {
  mayLoseShields = 0;

  override lay(layout: Layout): void {
    this.world.maskTotal = layout.filter((code) => code === codeOf('@')).length;
    super.lay(layout);
  }

  override find({ ban, ...query }: Query): Answer {
    this.bench.rewind();
    const fewest = shieldsAlive(this.world) - this.mayLoseShields;
    return super.find({
      ...query,
      ban: { ...ban, forbids: (move) => shieldsAlive(move.world) < fewest || !!ban?.forbids(move) },
    });
  }
}

/** `work` is the most for each search, and a tenth of it for each object that might be clutter. */
export function checkCutOut({ maze, origin, standsAlone }: CutOut, work: number): Findings {
  const search = new CutOutSearch(maze);
  const { world } = search;
  const story = storyOf(search.bench, maze.solution);
  const findings = { story, isShuffle: isShuffle(story), searched: null };
  if (!standsAlone || world.grid.length > MAX_CELLS || work === 0) return findings;

  search.mayLoseShields = shieldsAlive(world) - shieldsAlive(worldAfter(maze, maze.solution));
  const shorter = search.find({ fewest: 'moves', work, below: maze.solution.length });
  const obvious = search.find({ fewest: 'acts', work, ban: ONLY_TOWARDS_BLANKS });
  // Gates bar the way to other rooms, and XorGramana's masks are only a bonus.
  const bonuses = ruleSetOf(maze).exitNeeds === 'masks' ? [] : findGlyph(maze.grid, '@');
  const decoys = [...bonuses, ...maze.words.flatMap(({ opens }) => opens)].map((at) => cellOf(world, at));
  const cost = (shorter.moves || maze.solution).length;
  const idle = clutterOf(search, { fewest: 'moves', cost, work: work / 10 }, decoys);
  const pointsOf = (isProved: boolean): Point[] =>
    idle
      .filter((object) => object.isProved === isProved)
      .map(({ cell }) => pointOf(world, cell))
      .map(({ x, y }) => ({ x: x + origin.x, y: y + origin.y }));
  return { ...findings, searched: { shorter, obvious, clutter: pointsOf(true), unsettled: pointsOf(false) } };
}
