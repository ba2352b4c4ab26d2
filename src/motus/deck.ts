import { shuffled } from './hash';

/** The sequence of answers. A new seed reorders only the words not yet used. */
export interface Deck {
  seed: number;
  /** How many times the list has been used up. */
  lap: number;
  used: string[];
}

export function markUsed(deck: Deck, word: string): Deck {
  return deck.used.includes(word) ? deck : { ...deck, used: [...deck.used, word] };
}

/** The next answer, which is a `spared` one (a word of the day) only when no other is left. */
export function draw(
  deck: Deck,
  answers: readonly string[],
  ...spared: (string | undefined)[]
): [Deck, string] {
  const used = new Set(deck.used);
  const unused = answers.filter((word) => !used.has(word));
  if (unused.length === 0) {
    const otherLengths = deck.used.filter((word) => word.length !== answers[0].length);
    return draw(
      { seed: deck.seed, lap: deck.lap + 1, used: otherLengths },
      answers,
      deck.used.at(-1),
      ...spared,
    );
  }
  const order = shuffled(unused, `${deck.seed}:${deck.lap}`);
  const word =
    order.find((other) => !spared.includes(other)) ?? order.find((other) => other !== spared[0]) ?? order[0];
  return [markUsed(deck, word), word];
}

export function mergeDecks(ours: Deck, theirs: Deck): Deck {
  if (ours.lap !== theirs.lap) return ours.lap > theirs.lap ? ours : theirs;
  return { ...ours, used: [...new Set([...ours.used, ...theirs.used])] };
}
