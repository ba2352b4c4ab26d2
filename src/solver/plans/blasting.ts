import { isOnBorder } from '../../maze/board';
import { FAR } from '../distances';
import { pick, pickByOdds } from '../random';
import { Blast, offsetOf, Route, routeInto } from './blast';
import type { Context } from './context';
import { returnTo } from './openings';
import type { Plan } from './plan';
import type { Subplan } from './subplan';
import type { Drawn } from './weights';

// Reasoning backwards: a goal that no shield can get to needs a wall to go, which needs a bomb and a detonator.

const CANDIDATES = 24;
/** A shield further than this from a letter is as good as cut off from it. */
const WIDEST_GAP = 12;

/** Draws a way to clear a wall, more often a cheap one for a wall that is nearer to the goal than any shield has been. */
export function drawBlast(context: Context, toGoal: Uint8Array, weights: Drawn): Blast | undefined {
  const { state, archive, random } = context;
  const { world } = state;
  const { grid, offsets, Wall, Explodes, Gravitates, Glyph, Position } = world;
  const letters = [...grid].filter(
    (entity, cell) =>
      Gravitates.direction[entity] !== 0 && offsets.some((offset) => archive.wasReached(cell + offset)),
  );
  const bombs = letters.filter((entity) => Explodes.axis[entity] !== 0);
  const approach = archive.approach(toGoal);
  const walls = [...grid.keys()].filter(
    (cell) =>
      Wall.present[grid[cell]] !== 0 &&
      Math.abs(toGoal[cell] - approach) <= WIDEST_GAP &&
      !isOnBorder(world, cell),
  );
  const wallOdds = (wall: number): number =>
    (2 + Math.max(toGoal[wall] - approach, 0)) ** -3 / (1 + archive.timesCleared(wall));
  /** One of the letters, with the pushes that it needs. */
  const nearby = (from: number[], { pushes }: Route): [number, number] => {
    const letter = pickByOdds(random, from, (each) => (4 + pushes[Position.cell[each]]) ** -3);
    return [letter, pushes[Position.cell[letter]] ?? FAR];
  };

  const candidates: { blast: Blast; pushes: number }[] = [];
  for (let count = 0; count < CANDIDATES && bombs.length > 0 && walls.length > 0; count++) {
    context.checkTime();
    const [wall, kind] = [pickByOdds(random, walls, wallOdds), pick(random, bombs)];
    const site = wall + pick(random, [-1, 1]) * offsetOf(world, Explodes.axis[kind]);
    const [bomb, bringing] = nearby(
      bombs.filter((each) => Glyph.code[each] === Glyph.code[kind]),
      new Route(context, Gravitates.direction[kind], site),
    );
    if (bringing >= FAR) continue;
    const gravity = Gravitates.direction[pick(random, letters)];
    const [detonator, firing] = nearby(
      letters.filter((each) => each !== bomb && Gravitates.direction[each] === gravity),
      routeInto(context, gravity, site),
    );
    if (firing < FAR)
      candidates.push({ blast: new Blast(context, wall, site, bomb, detonator), pushes: bringing + firing });
  }
  return pickByOdds(random, candidates, ({ pushes }) => (8 + pushes) ** -weights.thrift)?.blast.survey();
}

/** The walls that still stand on the blast's routes. */
function wallsInTheWay({ state: { world } }: Context, blast: Blast): number[] {
  return blast.cells.filter((cell) => world.Wall.present[world.grid[cell]] !== 0);
}

/** A guess of the work left: the pushes, the walls in the way, and how far the shields are from the two letters. */
function effortOf(context: Context, blast: Blast): number {
  const { state, geography, weights } = context;
  const [toBomb, toDetonator] = [blast.bomb, blast.detonator].map((letter) =>
    [0, 1].map((shield) =>
      Math.min(state.gap(shield, geography.from(state.world.Position.cell[letter])), WIDEST_GAP),
    ),
  );
  const gaps = 2 * (Math.min(...toBomb) + Math.min(...toDetonator));
  const idling = Math.min(toBomb[0], toDetonator[0]) + Math.min(toBomb[1], toDetonator[1]);
  return blast.pushesLeft() + gaps + idling + weights.forOpening * wallsInTheWay(context, blast).length;
}

/**
 * Plays into the empty `plan` a start for a blast: the archive's way through a wall on its routes, and then those of
 * `subplans` that do not set it back, for as long as they help. False if the blast is then not worth a search.
 */
export function prepareBlast(
  context: Context,
  plan: Plan,
  blast: Blast,
  subplans: readonly Subplan[],
  weights: Drawn,
): boolean {
  const { archive, random } = context;
  const opening = pickByOdds(random, wallsInTheWay(context, blast), (wall) => 1 / archive.timesCleared(wall));
  if (opening !== undefined && random() < weights.throughArchive)
    returnTo(context, plan, archive.clearing(opening));
  let pushes = blast.survey().pushesLeft();
  if (pushes === 0 || pushes >= FAR) return false;
  const stops = [{ length: plan.subplans.length, effort: effortOf(context, blast) }];
  for (const subplan of subplans) {
    context.checkTime();
    if (!plan.add(subplan, false)) continue;
    const after = blast.survey().pushesLeft();
    if (after === 0 || after > pushes + weights.blastSlack) {
      plan.cut(plan.subplans.length - 1);
    } else {
      pushes = after;
      stops.push({ length: plan.subplans.length, effort: effortOf(context, blast) });
    }
  }
  const stop = pickByOdds(random, stops, ({ effort }) => 2 ** -effort);
  plan.cut(stop.length);
  blast.survey();
  return random() < (weights.blastEffort / stop.effort) ** 2;
}
