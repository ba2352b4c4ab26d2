/** A few deeds that get something done, and that are kept or dropped together. */
export interface Errand {
  deeds: readonly number[];
  /** The cells in which it moves or removes something other than a shield. */
  cells: readonly number[];
  /** False for one that only prepares the way. */
  meetsAims: boolean;
}
