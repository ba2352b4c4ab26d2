import * as v from 'valibot';
import type { History } from '../game/history';
import type { Line } from '../game/line';
import { Count, Moves } from './fields';

const LineSchema = v.object({ id: v.number(), moves: Moves, helped: v.boolean() });

/**
 * Lines that were set aside mostly share their first moves, so they are front-coded: sorted, each with the length that
 * it `shares` with the one before, and the rest of its `moves`. `place` restores their order. A save thus grows only
 * with the moves that were played.
 */
const AsideSchema = v.object({ ...LineSchema.entries, shares: Count, place: Count });
type PackedLine = v.InferOutput<typeof AsideSchema>;

export const GameSchema = v.pipe(
  v.object({
    attempts: v.array(LineSchema),
    attempt: Count,
    cursor: Count,
    aside: v.array(AsideSchema),
    status: v.picklist(['playing', 'won', 'lost']),
    playedAt: v.number(),
    /** A bundled maze's file, so that the game can be finished if the maze is redrawn. */
    maze: v.optional(v.string()),
  }),
  v.check(({ attempts, attempt, cursor }) => cursor <= attempts[attempt]?.moves.length),
);

export type SavedGame = v.InferOutput<typeof GameSchema>;

/** A game is saved at every move, and its lines aside seldom change. */
const packedBefore = new WeakMap<readonly Line[], PackedLine[]>();

function packLines(lines: readonly Line[]): PackedLine[] {
  const sorted = [...lines.entries()].sort(
    ([, a], [, b]) => Number(a.moves > b.moves) - Number(a.moves < b.moves),
  );
  return sorted.map(([place, { id, moves, helped }], index) => {
    const before = sorted[index - 1]?.[1].moves ?? '';
    let shares = 0;
    while (shares < before.length && before[shares] === moves[shares]) shares++;
    return { id, moves: moves.slice(shares), helped, shares, place };
  });
}

export function packHistory({ attempts, attempt, cursor, aside }: History): Pick<SavedGame, keyof History> {
  if (!packedBefore.has(aside)) packedBefore.set(aside, packLines(aside));
  return { attempts: [...attempts], attempt, cursor, aside: packedBefore.get(aside)! };
}

export function unpackHistory({ attempts, attempt, cursor, aside }: SavedGame): History {
  let before = '';
  const lines = aside
    .map(({ id, moves, helped, shares, place }) => ({
      place,
      line: { id, moves: (before = before.slice(0, shares) + moves), helped },
    }))
    .sort((a, b) => a.place - b.place);
  return { attempts, attempt, cursor, aside: lines.map(({ line }) => line) };
}

/** Version 1 had one log of moves with `R` for each restart, and counted help by attempt. */
const FirstSchema = v.pipe(
  v.object({
    log: v.pipe(v.string(), v.regex(/^[lrudsR]*$/)),
    cursor: Count,
    helped: v.array(Count),
    status: v.unknown(),
    playedAt: v.number(),
  }),
  v.check(({ log, cursor }) => cursor <= log.length),
);

/** Two tabs of version 1 copied each other's attempts at every move. Each distinct one is kept, at its last place. */
function withoutCopies(attempts: readonly Line[], current: Line): Line[] {
  const last = new Map<string, Line>();
  for (const line of [...attempts, current]) last.set(`${line.helped} ${line.moves}`, line);
  const distinct = new Set(last.values());
  const isSwollen = attempts.length > 2 * distinct.size;
  return attempts.filter((line) => !isSwollen || distinct.has(line));
}

export function migrateGame(data: unknown): unknown {
  if (!v.is(FirstSchema, data)) return undefined;
  const { log, status, playedAt } = data;
  const helped = new Set(data.helped);
  const all = log
    .split('R')
    .map((moves, index) => ({ id: playedAt - index, moves, helped: helped.has(index) }));
  const played = log.slice(0, data.cursor).split('R');
  const current = all[played.length - 1];
  const attempts = withoutCopies(all, current);
  return {
    attempts,
    attempt: attempts.indexOf(current),
    cursor: played.at(-1)!.length,
    aside: [],
    status,
    playedAt,
  };
}
