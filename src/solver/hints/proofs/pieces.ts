import { FLOOR, type MazeWorld } from '../../../maze/world';
import { setOfCode } from '../../letter-sets';

/** True for an object that can belong to a group: one that a shield can move or take. */
export function isPiece({ Wall, Shield, Teleport, Exit }: MazeWorld, entity: number): boolean {
  const isOther =
    Wall.present[entity] | Shield.number[entity] | Teleport.present[entity] | Exit.present[entity];
  return entity !== FLOOR && isOther === 0;
}

/** The wall switch can be spelt with, but is taken like a mask. */
export function isLetterEntity({ Glyph, WallSwitch }: MazeWorld, entity: number): boolean {
  return setOfCode(Glyph.code[entity]) !== 0 && WallSwitch.present[entity] === 0;
}
