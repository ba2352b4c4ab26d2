import type { Language } from '../../motus/words';
import { navigate } from '../../platform/address';
import type { SavedRound } from '../../saves/motus-rounds';

const MAKER = '#/make';

/** A finished round has no address, so it is remembered while the player is at the room maker. */
let left: { language: Language; saved: SavedRound } | null = null;

export function buildWord(language: Language, saved: SavedRound): void {
  left = { language, saved };
  navigate(MAKER, { build: { word: saved.round.answer, language } });
}

/** The round whose word was built, for a player who comes straight back `from` the maker. */
export function takeBuiltRound(language: Language, from = ''): SavedRound | null {
  const saved = from.startsWith(MAKER) && left?.language === language ? left.saved : null;
  left = null;
  return saved;
}
