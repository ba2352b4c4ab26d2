import { glyphOf } from '../../maze/board';
import { ANY_SHIELD } from '../../maze/maze';
import { isSolved, pointOf } from '../../maze/status';
import type { MazeWorld } from '../../maze/world';
import { DeadTest } from '../dead';
import { familyOf, setOfCode } from '../letter-sets';
import { NEVER } from '../possibilities';
import type { Spoiled } from './messages';
import type { Proof } from './proofs/proof';

function distance(world: MazeWorld, one: number, other: number): number {
  const [a, b] = [pointOf(world, one), pointOf(world, other)];
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The letter nearest to a blank that is, or could flip into, the one that it wants. */
function letterFor(
  world: MazeWorld,
  blank: number,
  code: number,
  suspects: readonly number[],
): number | undefined {
  const family = familyOf(setOfCode(code));
  const rank = (cell: number): number =>
    suspects.includes(world.grid[cell]) ? 0 : distance(world, cell, blank);
  return [...world.grid.keys()]
    .filter((cell) => family.includes(setOfCode(world.Glyph.code[world.grid[cell]])))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** What is out of reach in a lost position, where that can be told. `suspects` are the entities that the losing move changed. */
export function spoiledIn(world: MazeWorld, suspects: readonly number[]): Spoiled | null {
  const test = new DeadTest(world);
  if (!test.isDead() || !test.isReachSound || test.isRuined()) return null;
  const { reach } = test;
  const { cell } = world.Position;
  const isFree = test.exits.some((exit) => cell[exit] >= 0 && reach.effortBeside(cell[exit]) !== NEVER);
  const blanks = world.words
    .flatMap(({ cells, codes }, word) =>
      isSolved(world, word) ? [] : cells.map((blank, index) => ({ blank, code: codes[index] })),
    )
    .filter(
      ({ blank, code }) =>
        code !== ANY_SHIELD.charCodeAt(0) && (reach.letters[blank] & setOfCode(code)) === 0,
    );
  const letters = blanks.flatMap(({ blank, code }) => letterFor(world, blank, code, suspects) ?? []);
  // One fault can cut off many things, so the letter that was just moved is the likeliest to be the cause.
  const letter = letters.find((at) => suspects.includes(world.grid[at])) ?? (isFree ? letters[0] : undefined);
  if (letter !== undefined)
    return { kind: 'letter', glyph: glyphOf(world, world.grid[letter]), cell: letter };
  const mask = test.masks.find((entity) => cell[entity] >= 0 && !reach.mayStand(cell[entity]));
  if (mask !== undefined && isFree) return { kind: 'mask', glyph: glyphOf(world, mask), cell: cell[mask] };
  return isFree ? null : { kind: 'exit', glyph: glyphOf(world, test.exits[0]), cell: cell[test.exits[0]] };
}

/** What a proof by groups has shown to be out of reach. */
export function spoiledBy(world: MazeWorld, proof: Proof): Spoiled | null {
  const { outside } = proof;
  const { cell: near, word } = proof.claim;
  const at = (kind: Spoiled['kind'], cell: number): Spoiled => ({
    kind,
    cell,
    glyph: glyphOf(world, world.grid[cell]),
  });
  const nearest = (cells: number[]): number | undefined =>
    cells.sort((a, b) => distance(world, a, near) - distance(world, b, near))[0];
  if (word !== null) {
    const { cells, codes } = world.words[word];
    return at(
      'word',
      cells.find((cell, index) => world.Glyph.code[world.grid[cell]] !== codes[index])!,
    );
  }
  const { masks, exits } = new DeadTest(world);
  const cellsOf = (entities: readonly number[]): number[] =>
    entities.map((entity) => world.Position.cell[entity]).filter((cell) => cell >= 0);
  const sealed = nearest(cellsOf(masks).filter((cell) => !outside.mayStand(cell)));
  if (sealed !== undefined) return at('mask', sealed);
  if (cellsOf(exits).every((cell) => outside.effortBeside(cell) === NEVER))
    return at('exit', cellsOf(exits)[0]);
  const mask = nearest(cellsOf(masks));
  return mask === undefined ? null : at('masks', mask);
}
