import { loadLanguage } from '../../messages/languages';
import { challengeCode, challengeWord } from '../../motus/challenge';
import { isLanguage, type Language, LANGUAGES } from '../../motus/words';
import { rewriteAddress } from '../../platform/address';
import { findRound, roundInProgress, type SavedRound } from '../../saves/motus-rounds';
import { toast } from '../../ui/messages';
import type { Screen } from '../screen';
import { stage } from '../stage';
import { downloadEdition, type Edition } from './edition';
import { LanguageScreen } from './language-screen';
import { LoadingScreen } from './loading-screen';
import { OptionsScreen } from './options-screen';
import { RoundScreen } from './round-screen';
import './styles/shared.css';
import './styles/menus.css';
import './styles/round.css';
import './styles/result.css';

const editions = new Map<Language, Edition>();

function roundScreen(edition: Edition, saved: SavedRound): Screen {
  return new RoundScreen(edition, saved, () => stage.show(homeScreen(edition)));
}

function optionsScreen(edition: Edition, challenge: string | null): Screen {
  return new OptionsScreen(edition, challenge, (saved) => stage.show(roundScreen(edition, saved)));
}

/** The round that was left unfinished, or else the options for a new one. */
function homeScreen(edition: Edition): Screen {
  rewriteAddress(`#/motus/${edition.language}`);
  const saved = roundInProgress(edition.language);
  return saved ? roundScreen(edition, saved) : optionsScreen(edition, null);
}

function firstScreen(edition: Edition, code?: string): Screen {
  if (code === undefined) return homeScreen(edition);
  const { language, dictionary, texts } = edition;
  const word = challengeWord(language, code);
  if (word === null || !dictionary.has(word)) {
    toast(texts.damagedLink);
    return homeScreen(edition);
  }
  const saved = findRound(language, 'challenge', challengeCode(language, word));
  return saved ? roundScreen(edition, saved) : optionsScreen(edition, word);
}

/** The screen for `#/motus`, `#/motus/LANGUAGE` or `#/motus/LANGUAGE/challenge/CODE`. */
export async function openMotus(language?: string, code?: string): Promise<Screen> {
  await Promise.all((isLanguage(language) ? [language] : LANGUAGES).map(loadLanguage));
  if (!isLanguage(language)) return new LanguageScreen();
  const loaded = editions.get(language);
  if (loaded) return firstScreen(loaded, code);
  const download = async (): Promise<Edition> => {
    const edition = await downloadEdition(language);
    editions.set(language, edition);
    return edition;
  };
  return new LoadingScreen(language, download, (edition) => stage.show(firstScreen(edition, code)));
}
