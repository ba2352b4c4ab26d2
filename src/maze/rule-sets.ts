/** All that differs between the maze games. Code asks these fields, never which game it is. */
export interface RuleSet {
  /** The exit opens when all of these are spelt or collected. */
  exitNeeds: 'words' | 'masks';
  /** The moves that each mask adds. */
  movesPerMask: number;
  /** Whether every unsupported letter is released, at the start and after each move, or only those woken. */
  settles: boolean;
  /** Which letters may stand in a maze. Creatures are the letters with an `xorName`. */
  letters: 'all' | 'creatures';
  /** As in 1987, a fish that sets off a horizontal bomb leaves a chicken beside it hanging. */
  leavesHanging: boolean;
  hasWords: boolean;
  /** Whether letters are named and drawn as fish, chickens, bombs and dolls. */
  hasCreatures: boolean;
  /** Whether the map shows masks, beside walls, exits and the blanks of any words. */
  mapShowsMasks: boolean;
}

export const RULE_SETS = {
  xorgramana: {
    exitNeeds: 'words',
    movesPerMask: 10,
    settles: true,
    letters: 'all',
    leavesHanging: false,
    hasWords: true,
    hasCreatures: false,
    mapShowsMasks: false,
  },
  xor: {
    exitNeeds: 'masks',
    movesPerMask: 0,
    settles: false,
    letters: 'creatures',
    leavesHanging: true,
    hasWords: false,
    hasCreatures: true,
    mapShowsMasks: true,
  },
} as const satisfies Record<string, RuleSet>;

/** The name of a rule set, as the `rules` key of a file gives it. */
export type Rules = keyof typeof RULE_SETS;

export const RULES = Object.keys(RULE_SETS) as Rules[];

export function ruleSetOf({ rules }: { rules: Rules }): RuleSet {
  return RULE_SETS[rules];
}
