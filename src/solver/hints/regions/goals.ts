import { entitiesWith } from '../../../maze/load';
import { isSolved } from '../../../maze/status';
import { MASKS_COLLECTED, OFF_GRID, type MazeWorld } from '../../../maze/world';
import { besideOf, type Cut } from './cut';
import type { Area } from './shields';
import type { Supply } from './supply';

const MOST_VISITS = 8;

/** Something that every win does in a region. */
export interface Goal {
  /** Equal for two goals that a search cannot tell apart. */
  shape: string;
  /** True if the position is lost whatever the outside does. */
  isRuined(): boolean;
  /** A bit for each part of the outside that has to be visited, and that a shield is in. */
  visitsOf(areas: Area[]): number;
  isMet(areas: Area[], visits: number): boolean;
}

export function spellGoal(world: MazeWorld, cut: Cut, word: number, supply: Supply): Goal {
  return {
    shape: '',
    isRuined: () => !isSolved(world, word) && supply.isShort(cut.inside),
    visitsOf: () => 0,
    isMet: () => isSolved(world, word),
  };
}

/** The region's masks, a visit to each part of the outside that has a mask, and then an exit. */
export function leaveGoal(world: MazeWorld, cut: Cut, isOutsideHopeless: boolean): Goal {
  const { Position, counters } = world;
  const onGrid = (component: object): number[] =>
    entitiesWith(world, component).filter((entity) => Position.cell[entity] !== OFF_GRID);
  const needed = world.ruleSet.exitNeeds === 'masks' ? onGrid(world.Mask) : [];
  const masks = needed.filter((mask) => cut.inside[Position.cell[mask]]);
  const elsewhere = needed.map((mask) => Position.cell[mask]).filter((cell) => !cut.inside[cell]);
  const isHopeless = isOutsideHopeless || elsewhere.some((cell) => !cut.doors[cell]);
  const parts = isHopeless
    ? []
    : [...new Set(elsewhere.map((cell) => cut.standIn(cell)))].slice(0, MOST_VISITS);
  const exits = [
    ...new Set(
      onGrid(world.Exit).flatMap((exit) =>
        besideOf(world, Position.cell[exit]).map((cell) => cut.standIn(cell)),
      ),
    ),
  ];
  const total = counters[MASKS_COLLECTED] + masks.length;
  const isAt = (areas: Area[], cell: number): boolean => areas[0].includes(cell) || areas[1].includes(cell);
  return {
    shape: isHopeless ? '' : [parts, exits].join(';'),
    isRuined: () =>
      masks.reduce(
        (count, mask) => count + Number(Position.cell[mask] !== OFF_GRID),
        counters[MASKS_COLLECTED],
      ) < total,
    visitsOf: (areas) => parts.reduce((bits, part, bit) => (isAt(areas, part) ? bits | (1 << bit) : bits), 0),
    isMet: (areas, visits) =>
      !isHopeless &&
      counters[MASKS_COLLECTED] >= total &&
      visits === 2 ** parts.length - 1 &&
      exits.some((cell) => isAt(areas, cell)),
  };
}
