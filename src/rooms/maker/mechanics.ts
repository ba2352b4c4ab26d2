import { kindOf } from '../../maze/objects';
import { pick, type Random } from '../../solver/random';
import type { TurnKind } from '../checks/turns';

export const MECHANICS = [
  'tool',
  'leavesBlank',
  'change',
  'hit',
  'blast',
  'precedence',
  'field',
  'teleport',
  'twoShields',
] as const;
export type Mechanic = (typeof MECHANICS)[number];

interface Recipe {
  /** The event that the room must not be winnable without. */
  lesson: string;
  /** The turn of thought that shows it, which leads the search there. */
  turn?: TurnKind;
  /** The objects that it needs beside the word's own letters. */
  extras?(spelling: string, random: Random): string;
}

const gravitators = (spelling: string): string[] =>
  [...spelling].filter((letter) => kindOf(letter)!.gravitates);

export const RECIPES: Record<Mechanic, Recipe> = {
  tool: {
    lesson: 'letter stops letter astray or letter holds letter astray',
    turn: 'tool',
    extras: (spelling, random) =>
      [...spelling].some((letter) => kindOf(letter)!.gravitates ?? kindOf(letter)!.hardPush)
        ? ''
        : pick(random, [...'fuo']),
  },
  leavesBlank: { lesson: 'letter leaves blank', turn: 'leavesBlank' },
  change: { lesson: 'letter flips', turn: 'change' },
  hit: {
    lesson: 'letter flips by hit',
    turn: 'hit',
    extras: (spelling, random) => (gravitators(spelling).length > 0 ? '' : pick(random, [...'fucr'])),
  },
  blast: {
    lesson: 'letter explodes',
    turn: 'blast',
    extras: (_, random) => pick(random, ['hf', 'ku', 'vc', 'yr', 'vf', 'hc', 'hr', 'yf']),
  },
  precedence: {
    lesson: 'letter beats letter',
    turn: 'precedence',
    extras: (spelling) =>
      ['fuhkgn', 'crvywm']
        .map((axis) => ([...spelling].some((letter) => axis.includes(letter)) ? '' : axis[0]))
        .join(''),
  },
  field: {
    lesson: 'letter uses field or shield uses field',
    turn: 'field',
    extras: (_, random) => pick(random, ['-', '|']),
  },
  teleport: { lesson: 'teleport', extras: () => '++' },
  twoShields: { lesson: 'switch', turn: 'shieldAsTool', extras: () => '2' },
};
