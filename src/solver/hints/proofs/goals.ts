import { entitiesWith } from '../../../maze/load';
import { ANY_SHIELD } from '../../../maze/maze';
import { isSolved } from '../../../maze/status';
import { FLOOR, OFF_GRID, type MazeWorld, type WordTarget } from '../../../maze/world';
import { setOfCode } from '../../letter-sets';
import type { Areas } from './areas';
import type { Trace } from './trace';

const ANY_SHIELD_CODE = ANY_SHIELD.charCodeAt(0);

/** Something that every win does at some time. It is asked of the position that an act has led to. */
export type Aim = (areas: Areas, ghosts: Trace) => boolean;

/** The `aims` in any order, and then the `last`. They depend on the way to `cells`, and on the letters there. */
export interface Goal {
  aims: Aim[];
  last: Aim;
  cells: number[];
  isRuined(): boolean;
}

const reaches = (areas: Areas, cell: number): boolean =>
  areas.has(areas.next, cell) || areas.has(areas.next + areas.size, cell);

function spelling({ grid, Glyph, Shield }: MazeWorld, { cells, codes }: WordTarget): Aim {
  return (areas, ghosts) => {
    for (let index = 0; index < cells.length; index++) {
      const [cell, code] = [cells[index], codes[index]];
      if (Glyph.code[grid[cell]] === code) continue;
      const isFree = grid[cell] === FLOOR || Shield.number[grid[cell]] !== 0;
      const mayCome = isFree && (ghosts.letters[cell] & setOfCode(code)) !== 0;
      if (!(code === ANY_SHIELD_CODE ? reaches(areas, cell) : mayCome)) return false;
    }
    return true;
  };
}

export function spellGoal(world: MazeWorld, word: number, isRuined: () => boolean): Goal {
  return { isRuined, aims: [], last: spelling(world, world.words[word]), cells: world.words[word].cells };
}

/** Every mask or word that the exit needs, and then an exit. Only the `pieces` are taken off the grid by a shield. */
export function winGoal(world: MazeWorld, pieces: readonly number[]): Goal {
  const { cell } = world.Position;
  const onGrid = (component: object): number[] =>
    entitiesWith(world, component).filter((entity) => cell[entity] !== OFF_GRID);
  const masks = world.ruleSet.exitNeeds === 'masks' ? onGrid(world.Mask) : [];
  const words = world.words.filter((_, word) => !isSolved(world, word));
  const exits = onGrid(world.Exit).map((exit) => cell[exit]);
  const taking = (mask: number, home = cell[mask]): Aim =>
    pieces.includes(mask) ? () => cell[mask] === OFF_GRID : (areas) => reaches(areas, home);
  return {
    isRuined: () => false,
    aims: [...words.map((word) => spelling(world, word)), ...masks.map((mask) => taking(mask))],
    last: (areas) =>
      exits.some((exit) => areas.touches(areas.next, exit) || areas.touches(areas.next + areas.size, exit)),
    cells: [...exits, ...masks.map((mask) => cell[mask]), ...words.flatMap(({ cells }) => cells)],
  };
}
