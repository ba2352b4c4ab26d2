/** A few macro moves that get something done, and that are kept or dropped together. */
export interface Subplan {
  macros: readonly number[];
  /** The cells in which it moves or removes something. */
  cells: readonly number[];
  /** False for one that only prepares the way. */
  meetsGoals: boolean;
  /** True if it leaves a shield dead or trapped. */
  isCostly: boolean;
}
