/** Moves from the start of a maze. */
export interface Line {
  /** When it was begun. It stays the same as the line grows, which tells a later copy from another line. */
  readonly id: number;
  readonly moves: string;
  /** Hints, a pasted list or somebody's replay had a part in it. A line that branches off keeps the mark. */
  readonly helped: boolean;
}

/** True if `other` adds nothing to `line`: neither a move, nor a mark of help, nor a way without one. */
export function covers(line: Line, other: Line): boolean {
  return other.moves === '' || (line.helped === other.helped && line.moves.startsWith(other.moves));
}

/** True if `line` covers `other`, or is what `other` became when help was taken on it. */
export function supersedes(line: Line, other: Line): boolean {
  return covers(line, other) || (line.id === other.id && covers(line, { ...other, helped: true }));
}

/** Adds lines at the end of a list, and drops whatever another line covers. */
export function withLines(lines: readonly Line[], added: readonly Line[]): readonly Line[] {
  return added.reduce(
    (kept, line) =>
      line.moves === '' || kept.some((other) => covers(other, line))
        ? kept
        : [...kept.filter((other) => !covers(line, other)), line],
    lines,
  );
}
