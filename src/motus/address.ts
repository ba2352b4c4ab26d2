import { challengeCode } from './challenge';
import { isLanguage, type Language, type Mode } from './words';

/** What an address that starts with `#/motus` asks for. */
export interface Destination {
  language: Language | null;
  mode: Mode;
  dated: 'daily' | 'run' | null;
  /** A challenge's code, as it came. */
  code: string | null;
}

const ADDRESS = /^#\/motus(?:\/(en|fr|it))?(\/tv)?(?:\/(daily|run)|\/(challenge)(?:\/(.*))?)?[/.]*$/;

/** Null if there is nothing there. */
export function destinationOf(address: string): Destination | null {
  const match = ADDRESS.exec(address);
  if (!match) return null;
  const [, language, television, dated, challenge, code = ''] = match;
  // A code means nothing without its language.
  if (challenge && !language) return null;
  return {
    language: isLanguage(language) ? language : null,
    mode: television || dated === 'run' ? 'television' : 'classic',
    dated: (dated as Destination['dated'] | undefined) ?? null,
    code: challenge ? code : null,
  };
}

export function homeAddress(language: Language, mode: Mode): string {
  return `#/motus/${language}${mode === 'television' ? '/tv' : ''}`;
}

export function challengeAddress(language: Language, mode: Mode, word: string): string {
  return `${homeAddress(language, mode)}/challenge/${challengeCode(language, word)}`;
}
