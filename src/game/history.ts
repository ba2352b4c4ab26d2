import { covers, supersedes, withLines, type Line } from './line';

/** All that a player has done in one maze. No function here ever drops a move that was played. */
export interface History {
  /** What undo and redo walk along: one line for each attempt, with a restart between each and the next. */
  readonly attempts: readonly Line[];
  /** The position: which attempt, and how many of its moves have been played. */
  readonly attempt: number;
  readonly cursor: number;
  /** Lines that were left by playing on from an earlier point, the latest last. */
  readonly aside: readonly Line[];
}

export function newHistory(id: number): History {
  return { attempts: [{ id, moves: '', helped: false }], attempt: 0, cursor: 0, aside: [] };
}

/** The line in play, with the moves that can be redone. */
export function lineOf({ attempts, attempt }: History): Line {
  return attempts[attempt];
}

export function movesOf(history: History): string {
  return lineOf(history).moves.slice(0, history.cursor);
}

export function allLines({ attempts, aside }: History): Line[] {
  return [...aside, ...attempts];
}

export function canRedo(history: History): boolean {
  return history.cursor < lineOf(history).moves.length || history.attempt < history.attempts.length - 1;
}

function withLine(history: History, line: Line): History {
  return { ...history, attempts: history.attempts.with(history.attempt, line) };
}

/** Sets aside whatever could be redone, so that the line ends at the position. `id` names a new branch. */
export function branch(history: History, id: number): History {
  if (!canRedo(history)) return history;
  const { attempts, attempt, cursor } = history;
  const line = lineOf(history);
  const isCut = cursor < line.moves.length;
  return {
    ...history,
    attempts: [...attempts.slice(0, attempt), isCut ? { ...line, id, moves: movesOf(history) } : line],
    aside: withLines(history.aside, attempts.slice(isCut ? attempt : attempt + 1)),
  };
}

/** Adds a move. One that could have been redone keeps to its line. */
export function advance(history: History, move: string, id: number): History {
  const cursor = history.cursor + 1;
  if (lineOf(history).moves[history.cursor] === move) return { ...history, cursor };
  const branched = branch(history, id);
  const line = lineOf(branched);
  return { ...withLine(branched, { ...line, moves: line.moves + move }), cursor };
}

/** One move back, or from the start of an attempt to the end of the one before. */
export function stepBack(history: History): History {
  const { attempts, attempt, cursor } = history;
  if (cursor > 0) return { ...history, cursor: cursor - 1 };
  if (attempt === 0) return history;
  return { ...history, attempt: attempt - 1, cursor: attempts[attempt - 1].moves.length };
}

/** Starts `line` as a new attempt, one undo after the position. */
export function begin(history: History, line: Line): History {
  const { attempts, attempt, aside } = branch(history, line.id + 1);
  const earlier = history.cursor === 0 ? attempts.slice(0, attempt) : attempts;
  return { attempts: [...earlier, line], attempt: earlier.length, cursor: 0, aside };
}

/** A restart that was undone is redone, and so returns to its own line and that line's help. */
export function restart(history: History, id: number): History {
  const isRedo = history.cursor === lineOf(history).moves.length && canRedo(history);
  if (isRedo) return { ...history, attempt: history.attempt + 1, cursor: 0 };
  return history.cursor === 0 ? history : begin(history, { id, moves: '', helped: false });
}

export function markHelped(history: History): History {
  const line = lineOf(history);
  return line.helped ? history : withLine(history, { ...line, helped: true });
}

/** Swaps the line in play for one that was set aside, and goes to its end. */
export function resume(history: History, line: Line): History {
  const { attempts, attempt } = history;
  const others = history.aside.filter((other) => !covers(line, other));
  return {
    attempts: [...attempts.slice(0, attempt), line],
    attempt,
    cursor: line.moves.length,
    aside: withLines(others, attempts.slice(attempt)),
  };
}

/** Ends the line in play at `length` moves, for a stored line that its maze refuses there. */
export function truncate(history: History, length: number): History {
  const line = lineOf(history);
  return { ...withLine(history, { ...line, moves: line.moves.slice(0, length) }), cursor: length };
}

/** Sets aside those of `other`'s lines that `history` lacks. Gives `history` itself if there are none. */
export function absorb(history: History, other: History): History {
  const known = allLines(history);
  const missing = [
    ...other.aside.filter((line) => !known.some((own) => covers(own, line))),
    ...other.attempts.filter((line) => !known.some((own) => supersedes(own, line))),
  ];
  return missing.length === 0 ? history : { ...history, aside: withLines(history.aside, missing) };
}
