import { remove } from '../../../maze/board';
import { DIRECTIONS, type Direction } from '../../../maze/directions';
import { mark, setCounter, undoTo } from '../../../maze/journal';
import { step, withEvents } from '../../../maze/play';
import { holdsLetter } from '../../../maze/queue';
import { FLOOR, MOVES_USED, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { scramble } from '../../hash';
import type { Cut } from './cut';
import type { Goal } from './goals';
import { Shields, type Area } from './shields';

const NO_MOVE_LIMIT = -(2 ** 30);

/** A position, less what is on the grid. */
interface Node {
  areas: Area[];
  visits: number;
  /** The journal's mark in that position, and the acts still to try from it. */
  mark: number;
  acts: Act[];
  /** The gates that are still to be opened from it. */
  gates: number[];
}

interface Act {
  from: number;
  direction: Direction;
  /** The other shield's area, and the cell of it in which that shield stands, or `OFF_GRID` for any that makes no difference. */
  idle: Area;
  stop: number;
}

function hashOf(area: Area): number {
  let sum = 0;
  for (const cell of area) sum = (sum + scramble(cell)) | 0;
  return sum;
}

/**
 * Visits every position of a region by the real rules, depth first. Each act is tried without the idle shield, and
 * then with it in each cell where it would have been in the way. Making one cuts the world down, through its journal.
 */
export class RegionSearch {
  status: 'searching' | 'exhausted' | 'met' = 'searching';
  /** The acts tried. */
  work = 0;
  /** 1 for each cell that has changed other than by a shield's walking, and for each that a shield has got to. */
  readonly changed: Uint8Array;
  readonly reached: Uint8Array;
  /** The acts that changed a cell outside the region. They are not followed, so they leave the search incomplete. */
  leaks = 0;
  private readonly path: Node[] = [];
  private readonly seen = new Set<number>();
  private readonly shields: Shields;
  private readonly objects: number[];
  /** The `work` of the last act that wrote to each cell, and of the last that set a bomb off. */
  private readonly writes: Int32Array;
  private lastBlast = 0;

  constructor(
    private readonly world: MazeWorld,
    private readonly cut: Cut,
    private readonly goal: Goal,
  ) {
    const { grid } = world;
    cut.apply();
    setCounter(world, MOVES_USED, NO_MOVE_LIMIT);
    this.shields = new Shields(world, cut);
    const hasBombs = grid.some((entity, cell) => cut.inside[cell] && world.Explodes.axis[entity]);
    this.objects = [...grid].filter(
      (entity, cell) => cut.inside[cell] && entity !== FLOOR && (hasBombs || !world.Wall.present[entity]),
    );
    this.changed = new Uint8Array(grid.length);
    this.reached = new Uint8Array(grid.length);
    this.writes = new Int32Array(grid.length);
    this.visit(cut.starts.slice(0, 1), cut.starts.slice(1), 0);
  }

  advance(acts: number): void {
    const { path } = this;
    for (const end = this.work + acts; this.status === 'searching' && this.work < end;) {
      const node = path.at(-1);
      const act = node?.acts.pop();
      if (act) this.tryAct(node!, act);
      else if (node?.gates.length) this.openGate(node, node.gates.pop()!);
      else if (node) path.pop();
      else this.status = 'exhausted';
    }
  }

  private tryAct(node: Node, { from, direction, idle, stop }: Act): void {
    const { world, shields, writes, leaks } = this;
    const { inside } = this.cut;
    const work = ++this.work;
    undoTo(world, node.mark);
    shields.place(from, stop);
    const start = mark(world);
    if (!step(world, direction)) return;
    this.noteChanges(start);
    if (this.lastBlast === work) this.noteBlasts(start, direction);
    const moved = shields.lift(0);
    const rest: number[] = [...shields.lift(1)];
    for (const cell of stop === OFF_GRID ? idle : []) {
      const isInTheWay = inside[cell] === 1 && writes[cell] === work;
      if (!isInTheWay) rest.push(cell);
      // A blast may take a letter just before it would have moved into a cell, so then any cell may matter.
      if (cell !== from && (isInTheWay || (this.lastBlast === work && inside[cell] === 1)))
        node.acts.push({ from, direction, idle, stop: cell });
    }
    if (this.leaks === leaks) this.visit(moved, rest, node.visits);
  }

  private openGate({ mark, areas, visits }: Node, gate: number): void {
    const { world } = this;
    undoTo(world, mark);
    const cell = world.Position.cell[gate];
    if (cell === OFF_GRID) return;
    // What it would let fall is not followed, so then nothing can be ruled out.
    if (holdsLetter(world, cell)) this.status = 'met';
    remove(world, gate, 'dissolved');
    this.note(cell);
    this.visit(areas[0], areas[1], visits);
  }

  private noteChanges(start: number): void {
    const { grid, journal, journalLength, Glyph, Position, Shield, Explodes } = this.world;
    for (let index = start; index < journalLength; index += 2) {
      const address = journal[index];
      const was = journal[index + 1];
      if (address < grid.length) {
        this.writes[address] = this.work;
        if (Explodes.axis[was] !== 0 && Position.cell[was] === OFF_GRID) this.lastBlast = this.work;
        // A shield that dies in the act may still have taken a mask there.
        if (Shield.number[was] !== 0) this.reached[address] = 1;
        const object = was === FLOOR ? grid[address] : was;
        if (object !== FLOOR && Shield.number[object] === 0) this.note(address);
      } else if (address >= Glyph.base && address < Glyph.base + Glyph.code.length) {
        const cell = Position.cell[address - Glyph.base];
        if (cell !== OFF_GRID) this.note(cell);
      }
    }
  }

  /** A blast leaves no trace on floor, which a cell outside may only seem to be, so the step is played again to watch it. */
  private noteBlasts(start: number, direction: Direction): void {
    const { world } = this;
    undoTo(world, start);
    for (const event of withEvents(world, () => step(world, direction)))
      if (event.type === 'exploded') for (const cell of event.cells) this.note(cell);
  }

  private note(cell: number): void {
    this.changed[cell] = 1;
    if (this.cut.inside[cell] === 0) this.leaks++;
  }

  private visit(one: Area, other: Area, earlierVisits: number): void {
    const { goal, shields } = this;
    if (goal.isRuined()) return;
    const areas = shields.areasOf(one, other);
    const visits = earlierVisits | goal.visitsOf(areas);
    const hash = hashOf(areas[0]);
    const hashes = [hash, areas[0] === areas[1] ? hash : hashOf(areas[1])];
    const key = this.keyOf(hashes, visits);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    if (goal.isMet(areas, visits)) this.status = 'met';
    const acts: Act[] = [];
    this.listActs(areas[0], areas[1], acts);
    if (hashes[0] !== hashes[1]) this.listActs(areas[1], areas[0], acts);
    this.path.push({ areas, visits, mark: mark(this.world), acts, gates: [...this.cut.gates] });
  }

  private listActs(area: Area, idle: Area, acts: Act[]): void {
    const { world } = this;
    const { grid, offsets } = world;
    const stop = this.shields.isPinned(idle) ? idle[0] : OFF_GRID;
    const isPinned = this.shields.isPinned(area);
    for (const from of area) {
      this.reached[from] = 1;
      for (const direction of from === stop ? [] : DIRECTIONS) {
        const to = from + offsets[direction];
        const isAct =
          grid[to] === FLOOR ? isPinned || holdsLetter(world, to) : this.mayGiveWay(to, direction);
        if (isAct) acts.push({ from, direction, idle, stop });
      }
    }
  }

  /** A quick test that spares most steps that would be refused. What is left outside never gives way. */
  private mayGiveWay(cell: number, direction: Direction): boolean {
    const { grid, offsets, Wall, Exit, Pushable, HardPush, Filter } = this.world;
    const entity = grid[cell];
    if (this.cut.inside[cell] === 0) return this.cut.hasTeleport && this.world.Teleport.present[entity] !== 0;
    if ((Wall.present[entity] | Exit.present[entity]) !== 0) return false;
    return (
      (Pushable.axes[entity] | HardPush.axes[entity]) === 0 ||
      Filter.axes[grid[cell + offsets[direction]]] !== 0
    );
  }

  /** A 52-bit hash. Like objects are interchangeable, and so are the shields. */
  private keyOf(areaHashes: number[], visits: number): number {
    const { Position, Glyph } = this.world;
    let low = scramble(areaHashes[0] + 1) + scramble(areaHashes[1] + 1) + scramble(~visits);
    let high = scramble(areaHashes[0] + 2) + scramble(areaHashes[1] + 2);
    for (const entity of this.objects) {
      const cell = Position.cell[entity];
      if (cell === OFF_GRID) continue;
      const bits = scramble((cell << 8) + Glyph.code[entity]);
      low = (low + bits) | 0;
      high = (high + scramble(bits)) | 0;
    }
    return (high >>> 12) * 2 ** 32 + (low >>> 0);
  }
}
