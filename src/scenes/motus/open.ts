import { loadLanguage } from '../../messages/languages';
import { destinationOf } from '../../motus/address';
import { LANGUAGES } from '../../motus/words';
import { currentAddress } from '../../platform/address';
import { motusLanguage } from '../../saves/motus-today';
import type { Screen } from '../screen';
import { takeBuiltRound } from './building';
import { Journey } from './journey';
import { LanguageScreen } from './language-screen';
import './styles/shared.css';
import './styles/menus.css';
import './styles/options.css';
import './styles/round.css';
import './styles/panel.css';
import './styles/result.css';

/** The screen for an address that starts with `#/motus`, or null if there is none. */
export async function openMotus(address: string, from?: string): Promise<Screen | null> {
  const destination = destinationOf(address);
  if (!destination) return null;
  const { mode, dated, code } = destination;
  const asksLanguage = !destination.language && !dated && mode === 'classic';
  const language = destination.language ?? motusLanguage();
  await Promise.all((asksLanguage ? LANGUAGES : [language]).map(loadLanguage));
  // What follows may deal a round and change the address, so not for a player who has gone elsewhere.
  if (currentAddress() !== address) return null;
  if (asksLanguage) return new LanguageScreen();
  const journey = new Journey(language);
  if (code !== null) return journey.challenge(mode, code);
  if (dated) return dated === 'run' ? journey.run() : journey.daily(mode);
  const built = takeBuiltRound(language, from);
  return built ? journey.resume(built) : journey.home(mode);
}
