import { MESSAGE_LANGUAGES, PAGE_LANGUAGES } from '../messages/locales';
import { t } from '../messages/translate';
import { loadTranslations } from '../packs/translations';
import { fetchLanguage, fetchWithLanguage, useLanguage, wantedLanguage } from '../scenes/language';
import { warn } from '../ui/messages';

fetchWithLanguage(loadTranslations);

/** With no connection, a language that is kept on this device is better than no game. */
export async function startLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  let failure: unknown;
  for (const language of new Set([wanted, ...MESSAGE_LANGUAGES])) {
    try {
      await fetchLanguage(language, ['first']);
      useLanguage(language);
      if (language !== wanted) warn(t('shell.languageFailed', PAGE_LANGUAGES[wanted]));
      return;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}
