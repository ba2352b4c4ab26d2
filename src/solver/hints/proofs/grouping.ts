import { roomOfCell } from '../../../maze/rooms';
import type { MazeWorld } from '../../../maze/world';
import { familyOf, setOfCode } from '../../letter-sets';
import { Group } from './group';
import type { GroupSearch } from './group-search';
import { NOBODY, type Outside } from './outside';
import { isLetterEntity, isPiece } from './pieces';
import { routesOf } from './routes';
import { BLASTED } from './trace';

/** What to prove impossible, and where to begin. */
export interface Claim {
  /** A cell of the room. */
  cell: number;
  /** The word that cannot be spelt, or null for the win as a whole. */
  word: number | null;
  /** The cells of the objects that the player has disturbed, in this room and others. */
  disturbed: readonly number[];
}

/** How readily ghosts are replaced by exact objects. Few objects have few positions, but so have objects that no ghost helps. */
export interface Style {
  /** Whether the first group begins as the whole room, rather than as what was disturbed in it. */
  takesRoom: boolean;
  /** Whether a bomb's group begins as its whole room, rather than as the bombs in it. */
  takesBombRooms: boolean;
  /** Whether any letter that comes through a blasted wall gets a group, rather than only a bomb. */
  isWary: boolean;
  /** The work after which a search is rid of the ghost that it meets most. */
  patience: number;
}

/** The work after which two groups that keep meeting are searched as one, if that has not too many pieces. */
const MERGE_WORK = 15_000;
const MOST_MERGED = 18;

const familySetOf = (code: number): number => familyOf(setOfCode(code)).reduce((set, letter) => set | letter);

/** Decides which objects are searched exactly, and with which. No choice of its can make a proof false. */
export class Grouping {
  /** The first has the goal. The others only show what their objects cannot do. */
  groups: Group[];
  private changes = 0;
  /** The disturbed cells of the claim's room, or else its one cell, and those of other rooms that have no group yet. */
  private readonly seeds: number[];
  private readonly elsewhere: number[];
  private readonly rooms: unknown[];

  constructor(
    private readonly world: MazeWorld,
    private readonly outside: Outside,
    private readonly claim: Claim,
    private readonly style: Style,
  ) {
    this.rooms = Array.from(world.grid, (entity, cell) => entity && roomOfCell(world, cell));
    const room = roomOfCell(world, claim.cell);
    const seeds = claim.disturbed.filter((cell) => roomOfCell(world, cell) === room);
    this.seeds = seeds.length > 0 ? seeds : [claim.cell];
    this.elsewhere = claim.disturbed.filter((cell) => !seeds.includes(cell));
    this.groups = [new Group(world, [])];
    this.join(0, style.takesRoom ? this.freeAround(claim.cell) : seeds.filter((cell) => this.isFree(cell)));
  }

  /** Changes with the groups, and with what they have found. */
  get version(): string {
    return [this.changes, ...this.groups.map(({ trace }) => trace.version)].join();
  }

  /** Follows an object for which the survey has ended early. False if it has not. */
  takeInCulprit(): boolean {
    const [culprit] = this.nearest(this.outside.culprits);
    if (culprit !== undefined) this.suspect(culprit);
    return culprit !== undefined;
  }

  /** After the goal has been met, follows an object that may not really let that happen. False if there is none. */
  refine({ helps, blanks, view }: GroupSearch): boolean {
    const { world, outside, claim } = this;
    const { grid, Position, Glyph, Wall } = world;
    const { pieces } = this.groups[0];
    const word = claim.word === null ? null : world.words[claim.word];
    const fillers = word
      ? blanks.flatMap((cell) => this.sourceOf(cell, familySetOf(word.codes[word.cells.indexOf(cell)])))
      : [];
    const isTwin = (cell: number): boolean =>
      pieces.some((piece) => familySetOf(Glyph.code[piece]) & setOfCode(Glyph.code[grid[cell]]));
    const absent = view.absent.map((entity) => Position.cell[entity]);
    const holes = this.nearest(
      absent.filter((cell) => Wall.present[grid[cell]] && outside.blaster[cell] !== NOBODY),
    );
    const suspects = [
      [...helps.flatMap((cell) => this.ownerOf(cell)), ...fillers.filter(isTwin)],
      fillers,
      absent.filter(
        (cell) => this.isAtHome(cell) && isPiece(world, grid[cell]) && !pieces.includes(grid[cell]),
      ),
      holes.slice(0, 1).map((cell) => outside.blaster[cell]),
      this.elsewhere.flatMap((cell) => this.freeAround(cell)),
    ].find((cells) => cells.length > 0);
    if (!suspects) return false;
    const near = this.nearest(suspects.filter((cell) => this.isAtHome(cell)));
    // Each letter of a word multiplies the positions, while masks and what rests on them add few.
    if (near.length > 0) this.join(0, near.slice(0, word ? 1 : 1 + pieces.length / 3));
    else this.suspect(this.nearest(suspects)[0]);
    return true;
  }

  /** Rids a search that ghosts are slowing of the one that it meets most. False if one is swamped beyond help. */
  calm(searches: readonly GroupSearch[]): boolean {
    for (const [index, { status, work, contacts }] of searches.entries()) {
      if (status !== 'swamped' && (status !== 'searching' || work <= this.style.patience)) continue;
      const tally = new Map<number, number>();
      contacts.forEach((count, cell) => {
        const [owner] = count > 0 ? this.ownerOf(cell) : [];
        if (owner !== undefined) tally.set(owner, (tally.get(owner) ?? 0) + count);
      });
      const owners = [...tally].sort(([, one], [, other]) => other - one).map(([owner]) => owner);
      const free = owners.find(
        (cell) =>
          this.isFree(cell) && (this.isAtHome(cell) || isLetterEntity(this.world, this.world.grid[cell])),
      );
      const other = owners
        .map((cell) => this.groupOf(cell))
        .find(
          (each) =>
            each >= 0 &&
            each !== index &&
            this.groups[each].pieces.length + this.groups[index].pieces.length <= MOST_MERGED,
        );
      if (free !== undefined) {
        const home = this.groups.findIndex(({ pieces }) =>
          this.cellsOf(pieces).some((cell) => this.rooms[cell] === this.rooms[free]),
        );
        this.join(home < 0 ? this.groups.length : home, this.freeAround(free));
      } else if (other !== undefined && (status === 'swamped' || work > MERGE_WORK)) {
        this.join(Math.min(index, other), this.cellsOf(this.groups[Math.max(index, other)].pieces));
      } else if (status === 'swamped') return false;
      else continue;
      break;
    }
    return true;
  }

  /** Gives an object a group, or else makes its group more exact, or else searches it with the first. */
  private suspect(cell: number): void {
    const { world, groups } = this;
    const isBomb = (at: number): boolean => world.Explodes.axis[world.grid[at]] !== 0;
    const index = this.groupOf(cell);
    const mates = this.freeAround(cell);
    if (this.isAtHome(cell) || !isLetterEntity(world, world.grid[cell]) || mates.length === 0)
      this.join(0, [cell]);
    else if (index >= 0)
      this.join(index, this.nearest(mates, [cell]).slice(0, 1 + groups[index].pieces.length / 2));
    else this.join(groups.length, isBomb(cell) && !this.style.takesBombRooms ? mates.filter(isBomb) : mates);
  }

  /** Moves the objects in some cells into a group, which may be a new one. */
  private join(index: number, cells: readonly number[]): void {
    const { world, groups } = this;
    const joined = new Set([...(groups[index]?.pieces ?? []), ...cells.map((cell) => world.grid[cell])]);
    const all = groups.map((group) => {
      const kept = group.pieces.filter((piece) => !joined.has(piece));
      return kept.length === group.pieces.length ? group.afresh() : new Group(world, kept);
    });
    all[index] = new Group(world, [...joined]);
    this.groups = all.filter(({ pieces }, each) => each === 0 || pieces.length > 0);
    this.changes++;
  }

  /** The cell of an object, not of the first group, that may be the ghost in a cell or lean on it. */
  private ownerOf(cell: number): number[] {
    const { world, outside } = this;
    if (isPiece(world, world.grid[cell]) && this.groupOf(cell) !== 0) return [cell];
    const owner = [outside.blaster[cell], outside.intruder[cell]].find((at) => at !== NOBODY);
    return owner === undefined ? this.sourceOf(cell, ~0) : [owner];
  }

  /** The cell of one of some letters, not of the first group, that may get to a cell. */
  private sourceOf(cell: number, wanted: number): number[] {
    const { world, outside } = this;
    const { grid, Glyph, Explodes } = world;
    for (const at of outside.letters[cell] & wanted ? routesOf(world, outside, wanted, cell, -1) : [])
      if (setOfCode(Glyph.code[grid[at]]) & wanted && this.isFree(at)) return [at];
    const fits = this.groups
      .slice(1)
      .flatMap(({ pieces, trace }) =>
        pieces.filter(
          (piece) =>
            familySetOf(Glyph.code[piece]) & trace.letters[cell] & wanted ||
            (wanted === ~0 && Explodes.axis[piece] && trace.flags[cell] & BLASTED),
        ),
      );
    return this.nearest(this.cellsOf(fits), [cell]).slice(0, 1);
  }

  /** The cells of the objects in a cell's room that have no group. Outside the rooms, of those in a heap with it. */
  private freeAround(cell: number): number[] {
    const { world } = this;
    const room = roomOfCell(world, cell);
    if (room) return [...world.grid.keys()].filter((at) => this.rooms[at] === room && this.isFree(at));
    const heap = new Set([cell].filter((at) => this.isFree(at)));
    for (const at of heap)
      for (const offset of world.offsets)
        if (!this.rooms[at + offset] && this.isFree(at + offset)) heap.add(at + offset);
    return [...heap];
  }

  private groupOf(cell: number): number {
    return this.groups.findIndex(({ pieces }) => pieces.includes(this.world.grid[cell]));
  }

  private isFree(cell: number): boolean {
    return isPiece(this.world, this.world.grid[cell]) && this.groupOf(cell) < 0;
  }

  private isAtHome(cell: number): boolean {
    return this.rooms[cell] === roomOfCell(this.world, this.claim.cell);
  }

  private cellsOf(pieces: readonly number[]): number[] {
    return pieces.map((piece) => this.world.Position.cell[piece]);
  }

  private nearest(cells: readonly number[], to: readonly number[] = this.seeds): number[] {
    const { width } = this.world;
    const gap = (one: number, other: number): number =>
      Math.abs((one % width) - (other % width)) +
      Math.abs(Math.floor(one / width) - Math.floor(other / width));
    return [...new Set(cells)]
      .map((cell) => [Math.min(...to.map((seed) => gap(cell, seed))), cell])
      .sort(([one], [other]) => one - other)
      .map(([, cell]) => cell);
  }
}
